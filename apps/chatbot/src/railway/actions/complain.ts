import { createHash } from 'node:crypto';
import { Refusal, type Complaint } from '@bolchal/railway';
import { Message } from '../../understanding/message';
import { describeSlots } from '../describe-slots';
import { isTrainNumber } from '../slots';
import { Question, unlessNotOffered, type Turn } from '../turn';

const LEAST_TELLING_WORDS = 2;
const JOINING_MILLISECONDS = 6 * 60 * 60 * 1000;
const COMPLAINTS_SHOWN = 5;
const SUBJECT = ['pnr', 'train', 'coach', 'seat', 'station'] as const;

/** Leaves of an earlier topic only what this complaint can be about: no train for a station, no PNR of another train. */
async function fitSubject(turn: Turn): Promise<void> {
  const { slots, carried, given, world, text } = turn;
  const { stationWords, platformWords } = world.config.vocabulary;
  const { words } = new Message(text);
  const isStation = (stationWords.within(words) || platformWords.within(words)) && !given.has('coach');
  if (isStation && !given.has('train')) turn.forget(...SUBJECT.filter((slot) => carried.has(slot)));
  if (!slots.pnr || !carried.has('pnr')) return;
  const ticket = (await world.railway.bookings({ passenger: world.passenger })).find(({ pnr }) => pnr === slots.pnr);
  if (given.has('own') && ticket && !given.has('train')) slots.train = ticket.train;
  if (slots.train && ticket?.train !== slots.train) turn.forget('pnr');
}

/** Whether these words belong to the complaint that was filed last, and are no new one. */
function joinsLast({ slots, frame, world }: Turn, { category }: Complaint): boolean {
  const last = slots.complaint;
  if (!last || world.now.getTime() - Date.parse(last.at) > JOINING_MILLISECONDS) return false;
  const differs = (slot: 'train' | 'station'): boolean => !!last[slot] && !!slots[slot] && last[slot] !== slots[slot];
  return frame.hasRun || (!differs('train') && !differs('station') && [last.category, 'other'].includes(category));
}

export async function complain(turn: Turn): Promise<void> {
  const { slots, world, frame, reply, text } = turn;
  const { railway, passenger, now } = world;
  const { filler, complaining, negation } = world.config.vocabulary;
  const details = slots.details ?? text;
  const message = new Message(details);
  // One word is enough for what is lacking: "pani nahi hai".
  const least = frame.hasRun || negation.within(message.words) ? 1 : LEAST_TELLING_WORDS;
  const isTelling = message.telling(filler, complaining, negation).length >= least;
  if (!details || (!isTelling && !(frame.hasRun && slots.complaint))) {
    turn.forget('complaint', 'details');
    throw new Question('details');
  }
  await fitSubject(turn);

  const { pnr, train, coach, seat, station, phone } = slots;
  const number = train && isTrainNumber(train) ? train : undefined;
  const written = train && !number && !details.includes(train) ? `${details}\n${train}` : details;
  const complaint = {
    ...(await world.sortComplaint(details)),
    details: written,
    pnr,
    train: number,
    coach,
    seat,
    station,
    phone,
  };
  const idempotencyKey = `${frame.key}-${createHash('sha256').update(details).digest('base64url').slice(0, 12)}`;
  const request = { ...complaint, passenger, idempotencyKey };
  const about = describeSlots(turn, SUBJECT) || 'none';
  // A railway that cannot add to a complaint, or has closed it, gets a new one.
  const joined =
    joinsLast(turn, complaint) &&
    (await railway.addToComplaint({ ...request, reference: slots.complaint!.reference }).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.reason === 'railway_down') throw error;
    }));
  const { reference } = joined || (await railway.complain(request));
  if (!joined) reply.done.push('complained');
  turn.say(joined ? 'complaint.added' : 'complained', { reference, about });
  if (about === 'none' && !joined) turn.say('complaint.where');
  slots.complaint = {
    reference,
    at: now.toISOString(),
    category: joined ? slots.complaint!.category : complaint.category,
    train,
    station,
  };
  turn.forget('details');
  turn.noteSandbox('note.sandbox_complaint');
  turn.ending = { type: 'done', slot: 'details' };
}

export async function showComplaints({ world, wording, reply, text }: Turn): Promise<void> {
  const all = await unlessNotOffered(world.railway.ownComplaints({ passenger: world.passenger }), undefined);
  if (!all?.length) return reply.say(all ? 'no_complaints' : 'refused.not_offered');
  const named = all.filter(({ reference }) => text.toUpperCase().includes(reference));
  for (const { reference, at, category = 'other', status, remark = 'none' } of (named.length ? named : all).slice(
    0,
    COMPLAINTS_SHOWN,
  )) {
    reply.say('line.complaint', { reference, date: wording.date(at), category, status, remark });
  }
}
