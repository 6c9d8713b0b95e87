import type { Classification } from '@bolchal/encoder';
import { roundScore } from '@bolchal/sequence';
import type { Command } from './labels';

/** The twenty railway intents, each with the commands that are a part of it. */
const INTENTS: Record<string, readonly Command[]> = {
  affirm: ['affirm'],
  complaint: ['complaint', 'complaint_status', 'refund_status'],
  deny: ['deny', 'wait'],
  emergency: ['emergency', 'distress'],
  fare_enquiry: ['fare_enquiry'],
  food_order: ['food_order'],
  general_query: ['general_query'],
  greeting: ['greeting'],
  human: ['human'],
  inform: ['inform', 'more', 'language', 'add_traveller', 'remove_traveller'],
  live_status: ['live_status'],
  out_of_scope: ['out_of_scope'],
  platform_info: ['platform_info', 'coach_position'],
  pnr_status: ['pnr_status', 'my_bookings'],
  seat_availability: ['seat_availability'],
  tatkal_booking: ['tatkal_booking'],
  thanks: ['thanks'],
  ticket_booking: ['ticket_booking'],
  ticket_cancel: ['ticket_cancel'],
  train_schedule: ['train_schedule', 'departures'],
};

/** One label for a message. Its scores add up to 1: what no command claims is spread evenly, so doubt stays doubt. */
export function railwayIntent(commands: Record<Command, number>): Classification {
  const claims = Object.entries(INTENTS).map(([label, parts]) => ({
    label,
    claim: Math.max(...parts.map((command) => commands[command])),
  }));
  const total = claims.reduce((sum, { claim }) => sum + claim, 0);
  const unclaimed = Math.max(0, 1 - total) / claims.length;
  const shares = claims.map(({ label, claim }) => ({
    label,
    score: roundScore(claim / Math.max(1, total) + unclaimed),
  }));
  const best = shares.reduce((surest, each) => (each.score > surest.score ? each : surest));
  return { ...best, scores: Object.fromEntries(shares.map(({ label, score }) => [label, score])) };
}
