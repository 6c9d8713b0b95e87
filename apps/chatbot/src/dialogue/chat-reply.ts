import { FORMS } from '@bolchal/dialogue';
import { z } from 'zod';
import { slotsSchema } from '../railway/slots';
import { buttonSchema } from './state';

const doneSchema = z.enum(['booked', 'cancelled', 'ordered', 'complained']);
export type Done = z.infer<typeof doneSchema>;

const offeredTrain = z.object({
  number: z.string(),
  name: z.string(),
  origin: z.string(),
  destination: z.string(),
  departs: z.string().describe("In India's time, as 17:05."),
  arrives: z.string(),
  days: z.int().describe('It arrives this many days after the day it departs.'),
});
export type OfferedTrain = z.infer<typeof offeredTrain>;

const text = z.string();
const payload = z.string().optional().describe('The message that picks it.');
const part = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['text', 'note']), text }),
  offeredTrain.extend({ kind: z.literal('train'), text, detail: z.string().optional(), payload }),
  z.object({
    kind: z.literal('ticket'),
    text,
    pnr: z.string(),
    train: z.string(),
    origin: z.string(),
    destination: z.string(),
    departure: z.string(),
    class: z.string(),
    total: z.number(),
    cancelled: z.boolean(),
    places: z.array(z.string()),
    payload,
  }),
  z.object({ kind: z.literal('refund'), text, refund: z.number(), charge: z.number(), isPaid: z.boolean() }),
]);
export type Part = z.infer<typeof part>;
export const partsSchema = z.array(part).optional().describe('The reply piece by piece, if it has cards to draw.');

export const shownSlotsSchema = slotsSchema.catchall(z.union([z.string(), z.number()]));
export type ShownSlots = z.infer<typeof shownSlotsSchema>;

export const chatReplySchema = z.object({
  text: z.string().describe('The message, with its secrets hidden.'),
  intent: z.string(),
  confidence: z.number(),
  slots: shownSlotsSchema,
  reply: z.string().describe('Empty while a person is answering.'),
  language: z.enum(FORMS).describe('That of the reply.'),
  parts: partsSchema,
  buttons: z.array(buttonSchema),
  done: z.array(doneSchema).describe('What this message brought about.'),
  trains: z.array(offeredTrain).describe('Those that the reply offers, in its order.'),
  escalated: z.boolean().describe('Whether this message went to a person.'),
  reference: z.string().optional().describe("The reference of the conversation's open escalation."),
});
export type ChatReply = z.infer<typeof chatReplySchema>;

export const offeredTrains = (parts: readonly Part[]): OfferedTrain[] =>
  parts.flatMap((each) => (each.kind === 'train' ? offeredTrain.parse(each) : []));
