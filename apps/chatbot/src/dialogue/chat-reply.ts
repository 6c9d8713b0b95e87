import { z } from 'zod';
import { slotsSchema } from '../understanding/slots';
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

export const chatReplySchema = z.object({
  text: z.string().describe('The message, with its secrets hidden.'),
  intent: z.string(),
  confidence: z.number(),
  slots: slotsSchema,
  reply: z.string().describe('Empty while a person is answering.'),
  buttons: z.array(buttonSchema),
  done: z.array(doneSchema).describe('What this message brought about.'),
  trains: z.array(offeredTrain).describe('Those that the reply offers, in its order.'),
  escalated: z.boolean().describe('Whether this message went to a person.'),
  reference: z.string().optional().describe("The reference of the conversation's open escalation."),
});
export type ChatReply = z.infer<typeof chatReplySchema>;
