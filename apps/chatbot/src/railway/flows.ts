import { z } from 'zod';
import { SLOTS, slotsSchema } from './slots';
import { ACTION_NAMES, type Action } from './actions/names';
import { findPlaceholders, type Replies } from '../dialogue/replies';

export type Flow = {
  readonly enabled: boolean;
  readonly action?: Action;
  readonly say?: string;
  readonly ask: (typeof SLOTS)[number][];
  readonly set: z.infer<typeof slotsSchema>;
  readonly aboutStation: boolean;
  readonly next: string[];
};
export type Flows = Readonly<Record<string, Flow>>;

/** The intents that the dialogue handles by itself, whatever the flows say. */
export const BUILT_IN_INTENTS = ['affirm', 'deny', 'inform', 'human', 'emergency', 'distress'];

/** Each of these is on unless its parent is off, even if flows.yml does not name it. */
export const PARENT_INTENTS: Readonly<Record<string, string>> = {
  my_bookings: 'pnr_status',
  departures: 'train_schedule',
  refund_status: 'ticket_cancel',
  coach_position: 'platform_info',
  complaint_status: 'complaint',
};

/** The reader's commands that start a flow. */
export const READ_INTENTS = [
  ...Object.entries(PARENT_INTENTS).flat(),
  ...['ticket_booking', 'tatkal_booking', 'seat_availability', 'fare_enquiry', 'live_status', 'food_order'],
  ...['general_query', 'greeting', 'thanks', 'out_of_scope'],
];

export function flowsSchema(replies: Replies): z.ZodType<Flows> {
  const plainReply = z
    .string()
    .refine((name) => replies[name] && !findPlaceholders(replies[name]).size, 'Name a reply that has no placeholder');
  const flow = z
    .strictObject({
      enabled: z.boolean().default(true),
      action: z.enum(ACTION_NAMES).optional(),
      say: plainReply.optional(),
      ask: z.array(z.enum(SLOTS)).default([]),
      set: slotsSchema.default({}),
      aboutStation: z.boolean().default(false),
      next: z
        .array(z.string().refine((name) => replies[`button.${name}`], 'It needs a reply "button.NAME"'))
        .default([]),
    })
    .refine(({ enabled, action, say }) => !enabled || action || say, 'Give an action, or a reply to say');
  const intent = z.string().refine((name) => !BUILT_IN_INTENTS.includes(name), 'This intent is built in');
  return z.record(intent, flow);
}
