import { setTimeout } from 'node:timers/promises';
import type { Bolchal } from '@bolchal/nlp';
import { readBearerKey, deletedSchema, route, StreamedReply, type Call } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import type { Assistant, Sending } from '../assistant';
import { messageSchema, type Conversations } from '../conversations/conversations';
import type { Passenger, Passengers } from '../conversations/passengers';
import { chatReplySchema, type ChatReply } from '../dialogue/chat-reply';
import { buttonSchema } from '../dialogue/state';

const MOST_WAITING_MESSAGES = 8;
const VOICE_NOTE_BYTES = 4 * 1024 * 1024;
const VOICE_NOTE_SECONDS = 60;
const POLL_MILLISECONDS = 1000;
const POLLS_BETWEEN_HEARTBEATS = 20;

const conversation = z.string().optional().describe('From an earlier reply; with the API key, any name of your own.');
export const after = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .default(0)
  .describe('The last message number seen.');

const seen = after
  .unwrap()
  .optional()
  .describe('The last message number shown. A yes confirms nothing that came later.');

export const id = z.string().max(100).optional().describe('A message with the id of the last one is not taken again.');

const chatReply = chatReplySchema.extend({ conversation: z.string().describe('Send it with the next message.') });
const messagePage = z.object({
  messages: z.array(messageSchema),
  buttons: z.array(buttonSchema),
  language: chatReplySchema.shape.language,
  reference: chatReplySchema.shape.reference,
});

/** One passenger must not be able to fill the server with messages that wait for each other. */
export function chatInTurn(assistant: Assistant, owner: string, text: string, sending?: Sending): Promise<ChatReply> {
  if (assistant.countWaiting(owner) < MOST_WAITING_MESSAGES) return assistant.chat(owner, text, sending);
  const problem = `This conversation has ${MOST_WAITING_MESSAGES} messages waiting. Send the next after their replies.`;
  throw new BolchalError('busy', problem, { retryAfterSeconds: 1 });
}

export function chatRoutes(nlp: Bolchal, assistant: Assistant, conversations: Conversations, passengers: Passengers) {
  function identify({ body, request, owner }: Call<{ conversation?: string }>): Promise<Passenger> {
    const token = readBearerKey(request)?.match(/^eyJ[\w-]*\.[\w-]+\.[\w-]*$/)?.[0];
    return passengers.identify({ conversation: body.conversation, token, caller: owner || undefined });
  }

  /** As `identify`, for a passenger who is sending a message. */
  async function sender(call: Call<{ conversation?: string }>): Promise<Passenger> {
    const passenger = await identify(call);
    const isNew = call.body.conversation === undefined && passenger.owner.startsWith('session:');
    await call.countFor(isNew ? undefined : passenger.owner);
    return passenger;
  }

  /** The database is the one place that every server sees, so it is what is watched. */
  async function* events(owner: string, last: number, ended: AbortSignal): AsyncIterable<string> {
    for (let polls = 0; !ended.aborted; polls++) {
      if (polls % POLLS_BETWEEN_HEARTBEATS === 0) yield ':\n\n';
      for (const message of await conversations.messages(owner, last)) {
        last = message.number;
        yield `id: ${last}\ndata: ${JSON.stringify(message)}\n\n`;
      }
      await setTimeout(POLL_MILLISECONDS, undefined, { signal: ended }).catch(() => {});
    }
  }

  return [
    route({
      method: 'post',
      path: '/v1/chat',
      summary: 'Sends a message to the assistant',
      access: 'public',
      schema: z.object({
        text: z.string().describe("What the passenger typed, or a button's payload."),
        conversation,
        id,
        seen,
      }),
      reply: chatReply,
      async handle(call) {
        const { owner, conversation } = await sender(call);
        return { conversation, ...(await chatInTurn(assistant, owner, call.body.text, call.body)) };
      },
    }),
    route({
      method: 'post',
      path: '/v1/chat/voice',
      summary: 'Sends a voice note to the assistant',
      access: 'public',
      upload: { as: 'form', maxBytes: VOICE_NOTE_BYTES, remedy: 'Send a shorter voice note.' },
      schema: z.object({
        conversation,
        id,
        seen,
        language: z.string().optional().describe('By default it is detected.'),
      }),
      reply: chatReply.extend({ heard: z.string() }),
      async handle(call) {
        const { owner, conversation } = await sender(call);
        const { text: heard } = await nlp.transcribe(call.request.file!.buffer, {
          language: call.body.language,
          digits: true,
          maxAudioSeconds: VOICE_NOTE_SECONDS,
          signal: call.signal,
        });
        if (!heard) throw new BolchalError('invalid_input', 'No speech was heard in the voice note. Record it again.');
        const reply = await chatInTurn(assistant, owner, heard, call.body);
        return { conversation, heard: reply.text, ...reply };
      },
    }),
    route({
      method: 'get',
      path: '/v1/chat/messages',
      summary: "A page of the conversation, with the staff's answers",
      access: 'public',
      schema: z.object({ conversation, after }),
      reply: messagePage,
      async handle(call) {
        const { owner } = await identify(call);
        const { state, escalation } = await conversations.load(owner);
        const messages = await conversations.messages(owner, call.body.after);
        return {
          messages,
          buttons: state.buttons,
          language: state.form ?? 'english',
          reference: escalation?.reference,
        };
      },
    }),
    route({
      method: 'get',
      path: '/v1/chat/events',
      summary: "The conversation's messages as server-sent events",
      access: 'public',
      schema: z.object({ conversation, after }),
      reply: ['text/event-stream'],
      async handle(call) {
        const { owner } = await identify(call);
        const last = after.parse(call.request.get('Last-Event-ID') ?? call.body.after);
        return new StreamedReply('text/event-stream', (ended) => events(owner, last, ended));
      },
    }),
    route({
      method: 'delete',
      path: '/v1/chat',
      summary: 'Deletes the conversation; its bookings stay',
      access: 'public',
      schema: z.object({ conversation }),
      reply: deletedSchema,
      async handle(call) {
        if (call.body.conversation === undefined && !readBearerKey(call.request)) {
          throw new BolchalError('invalid_input', 'Say which conversation to delete, with ?conversation=.');
        }
        await conversations.delete((await identify(call)).owner);
        return { deleted: true };
      },
    }),
  ];
}
