import { randomUUID } from 'node:crypto';
import { route, StreamedReply, type Failure, type Route } from '@bolchal/server';
import { z } from 'zod';
import type { Assistant } from '../assistant';
import { named } from '../conversations/passengers';
import { buttonSchema } from '../dialogue/state';
import { chatInTurn } from './chat-routes';

const RANKING_LENGTH = 10;

const asRasa: Pick<Route, 'findKey' | 'errorBody'> = {
  findKey: ({ query, body }) => query.token ?? body?.token,
  errorBody: ({ status, code, message }: Failure) => ({
    version: '3.6.0',
    status: 'failure',
    reason: code,
    message,
    code: status,
  }),
};

const rasaMessage = z.object({ recipient_id: z.string(), text: z.string(), buttons: z.array(buttonSchema).optional() });
const scoredIntent = z.object({ name: z.string(), confidence: z.number() });
const parsedMessage = z.object({
  text: z.string(),
  intent: scoredIntent,
  intent_ranking: z.array(scoredIntent),
  entities: z.array(z.object({ entity: z.string(), value: z.string(), start: z.int(), end: z.int() })),
});

export function rasaRoutes(assistant: Assistant) {
  return [
    route({
      method: 'get',
      path: '/webhooks/rest',
      summary: "Says that Rasa's REST channel is up",
      access: 'public',
      schema: z.object({}),
      reply: z.object({ status: z.string() }),
      handle: async () => ({ status: 'ok' }),
    }),
    route({
      ...asRasa,
      method: 'post',
      path: '/webhooks/rest/webhook',
      summary: "Chat, as Rasa's REST channel",
      schema: z.object({ sender: z.union([z.string(), z.int()]).nullish(), message: z.string() }),
      reply: z.array(rasaMessage),
      otherReplies: ['text/event-stream'],
      async handle({ body, request, owner: caller, countFor }) {
        const { owner, conversation: recipient_id } = named(String(body.sender ?? randomUUID()), caller);
        await countFor(owner);
        const { reply: text, buttons } = await chatInTurn(assistant, owner, body.message);
        const messages = text ? [{ recipient_id, text, ...(buttons.length && { buttons }) }] : [];
        if (String(request.query.stream).toLowerCase() !== 'true') return messages;
        return new StreamedReply('text/event-stream', () => messages.map((message) => `${JSON.stringify(message)}\n`));
      },
    }),
    route({
      ...asRasa,
      method: 'post',
      path: '/model/parse',
      summary: "A message's intent and entities, as Rasa gives them",
      schema: z.object({ text: z.string() }),
      reply: parsedMessage,
      async handle({ body }) {
        const { text, intent, confidence, scores, mentions } = await assistant.parse(body.text);
        const codePoints = (offset: number): number => [...text.slice(0, offset)].length;
        return {
          text,
          intent: { name: intent, confidence },
          intent_ranking: Object.entries(scores)
            .sort((left, right) => right[1] - left[1])
            .slice(0, RANKING_LENGTH)
            .map(([name, confidence]) => ({ name, confidence })),
          entities: mentions.map(({ kind, value, start, end }) => ({
            entity: kind,
            value,
            start: codePoints(start),
            end: codePoints(end),
          })),
        };
      },
    }),
  ];
}
