import { checkText } from '@bolchal/nlp';
import type { Sandbox } from '@bolchal/railway';
import { route, type Call } from '@bolchal/server';
import { maskSecrets } from '@bolchal/values';
import { z } from 'zod';
import { findScene, messageSchema, type Conversations } from '../conversations/conversations';
import { ESCALATIONS_IN_PAGE, queueSchema, type Desk } from '../conversations/desk';
import { slotsSchema } from '../understanding/slots';
import { after } from './chat-routes';

const MOST_CHARACTERS = 4000;
const ONE = '/v1/staff/escalations/:reference';

const page = z.object({ skip: after.describe('How many to pass over.') });
const askedReference = ({ request }: Call<unknown>): string =>
  z
    .object({ reference: z.string().regex(/^[\w-]+$/) })
    .parse(request.params)
    .reference.toUpperCase();

const transcriptPage = z.object({
  slots: slotsSchema,
  messages: z.array(messageSchema),
  deletedUpTo: z.int().optional().describe('The number of the last message that was deleted.'),
});
const filedComplaint = z.object({
  reference: z.string(),
  at: z.string(),
  details: z.string(),
  pnr: z.string().optional(),
  train: z.string().optional(),
  coach: z.string().optional(),
});

export function staffRoutes(desk: Desk, conversations: Conversations, sandbox?: Sandbox) {
  const routes = [
    route({
      method: 'get',
      path: '/v1/staff/escalations',
      summary: 'The open escalations, most urgent first. Calling it shows that somebody is at the desk',
      schema: page,
      reply: queueSchema,
      async handle({ body }) {
        await desk.markOnline();
        return desk.queue(body.skip);
      },
    }),
    route({
      method: 'get',
      path: ONE,
      summary: 'A page of the transcript, with the slots',
      schema: z.object({ after }),
      reply: transcriptPage,
      async handle(call) {
        const owner = await desk.findOwner(askedReference(call));
        const { state, escalation } = await conversations.load(owner);
        return {
          slots: { ...state.slots, ...findScene(state, escalation?.reason) },
          messages: await conversations.messages(owner, call.body.after),
          deletedUpTo: state.deletedUpTo,
        };
      },
    }),
    route({
      method: 'post',
      path: `${ONE}/messages`,
      summary: 'Answers the passenger',
      schema: z.object({ text: z.string() }),
      reply: z.object({ sent: z.boolean() }),
      async handle(call) {
        checkText(call.body.text, MOST_CHARACTERS, 'The answer');
        await desk.answer(askedReference(call), call.body.text);
        await desk.markOnline();
        return { sent: true };
      },
    }),
    route({
      method: 'delete',
      path: ONE,
      summary: 'Closes the escalation, and hands the conversation back to the assistant',
      schema: z.object({}),
      reply: z.object({ closed: z.boolean() }),
      async handle(call) {
        await desk.close(askedReference(call));
        return { closed: true };
      },
    }),
    route({
      method: 'get',
      path: '/v1/staff/complaints',
      summary: "The sandbox's complaints, newest first. An operator's own railway keeps its own",
      schema: page,
      reply: z.object({ complaints: z.array(filedComplaint) }),
      async handle({ body }) {
        const filed = (await sandbox?.complaints(ESCALATIONS_IN_PAGE, body.skip)) ?? [];
        // Complaints never expire, so some were filed when fewer kinds of secret were known.
        return { complaints: filed.map((complaint) => ({ ...complaint, details: maskSecrets(complaint.details) })) };
      },
    }),
  ];
  return routes.map((each) => ({ ...each, access: 'staff' as const }));
}
