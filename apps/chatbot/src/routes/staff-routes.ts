import { checkText } from '@bolchal/nlp';
import { COMPLAINT_STATUSES, complaintChanges, filedComplaint, Refusal, type Sandbox } from '@bolchal/railway';
import { route, type Call } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { maskSecrets } from '@bolchal/values';
import { z } from 'zod';
import type { Config } from '../config';
import { findScene, messageSchema, type Conversations } from '../conversations/conversations';
import { ESCALATIONS_IN_PAGE, queueSchema, type Desk } from '../conversations/desk';
import { shownSlotsSchema } from '../dialogue/chat-reply';
import { shownSlots } from '../dialogue/shown-slots';
import { after, id } from './chat-routes';

const MOST_CHARACTERS = 4000;
const ONE = '/v1/staff/escalations/:reference';

const page = z.object({ skip: after.describe('How many to pass over.') });
const askedReference = ({ request }: Call<unknown>): string =>
  z
    .object({ reference: z.string().regex(/^[\w-]+$/) })
    .parse(request.params)
    .reference.toUpperCase();

const transcriptPage = z.object({
  slots: shownSlotsSchema,
  messages: z.array(messageSchema),
  deletedUpTo: z.int().optional().describe('The number of the last message that was deleted.'),
});
export function staffRoutes(desk: Desk, conversations: Conversations, config: Config, sandbox?: Sandbox) {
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
          slots: { ...shownSlots(state.dialogue, config), ...findScene(state, escalation?.reason) },
          messages: await conversations.messages(owner, call.body.after),
          deletedUpTo: state.deletedUpTo,
        };
      },
    }),
    route({
      method: 'post',
      path: `${ONE}/messages`,
      summary: 'Answers the passenger',
      schema: z.object({ text: z.string(), id }),
      reply: z.object({ sent: z.boolean() }),
      async handle(call) {
        checkText(call.body.text, MOST_CHARACTERS, 'The answer');
        await desk.answer(askedReference(call), call.body.text, call.body.id);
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
      summary: "The sandbox's complaints. An operator's own railway keeps its own",
      schema: page.extend({
        order: z.enum(['newest', 'priority']).default('newest'),
        status: z.enum(COMPLAINT_STATUSES).optional(),
      }),
      reply: z.object({ complaints: z.array(filedComplaint) }),
      async handle({ body: { skip, ...wanted } }) {
        const filed = (await sandbox?.complaints(ESCALATIONS_IN_PAGE, skip, wanted)) ?? [];
        // Complaints never expire, so some were filed when fewer kinds of secret were known.
        return { complaints: filed.map((complaint) => ({ ...complaint, details: maskSecrets(complaint.details) })) };
      },
    }),
    route({
      method: 'post',
      path: '/v1/staff/complaints/:reference',
      summary: "Sets a complaint's category, priority, status, or the remark that the passenger is told",
      schema: complaintChanges.extend({ remark: z.string().max(MOST_CHARACTERS).optional() }),
      reply: z.object({ updated: z.boolean() }),
      async handle(call) {
        const { remark } = call.body;
        const missing = new BolchalError('not_found', 'The sandbox has no complaint with this reference.');
        if (!sandbox) throw missing;
        await sandbox
          .updateComplaint(askedReference(call), { ...call.body, remark: remark && maskSecrets(remark) })
          .catch((error: unknown) => {
            throw error instanceof Refusal ? missing : error;
          });
        return { updated: true };
      },
    }),
  ];
  return routes.map((each) => ({ ...each, access: 'staff' as const }));
}
