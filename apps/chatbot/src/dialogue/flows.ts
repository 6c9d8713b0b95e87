import { z } from 'zod';
import { SLOTS, slotsSchema } from '../understanding/slots';
import { ACTION_NAMES, type Action } from './actions/names';
import { findPlaceholders, type Replies } from './replies';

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
export const BUILT_IN_INTENTS = ['affirm', 'deny', 'inform', 'human', 'emergency'];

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
