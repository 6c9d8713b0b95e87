import { randomUUID } from 'node:crypto';
import { route, StreamedReply, type Failure, type Route } from '@bolchal/server';
import { z } from 'zod';
import type { Assistant } from '../assistant';
import { named } from '../conversations/passengers';
import { chatInTurn } from './chat-routes';

const RANKING_LENGTH = 10;

const asRasa: Pick<Route, 'keyOf' | 'errorBody'> = {
  keyOf: ({ query, body }) => query.token ?? body?.token,
  errorBody: ({ status, code, message }: Failure) => ({
    version: '3.6.0',
    status: 'failure',
    reason: code,
    message,
    code: status,
  }),
};

export function rasaRoutes(assistant: Assistant): Route[] {
  return [
    route({
      method: 'get',
      path: '/webhooks/rest',
      summary: "Says that Rasa's REST channel is up",
      access: 'public',
      schema: z.object({}),
      handle: async () => ({ status: 'ok' }),
    }),
    route({
      ...asRasa,
      method: 'post',
      path: '/webhooks/rest/webhook',
      summary: "Chat, as Rasa's REST channel",
      schema: z.object({ sender: z.union([z.string(), z.int()]).nullish(), message: z.string() }),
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
