import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { readSettings } from '@bolchal/tables';
import { z } from 'zod';
import type { Assistant } from './assistant';
import type { ChatReply } from './dialogue/chat-reply';

/** Stands for any value of a slot, or none. */
const ANY = 'any';

const text = z.union([z.string(), z.number()]).transform(String);
const list = z.union([text.transform((one) => [one]), z.array(text)]);
const turnSchema = z.strictObject({
  say: text,
  intent: list.optional(),
  slots: z.record(z.string(), text.nullable()).default({}),
  done: list.default([]),
  escalated: z.boolean().default(false),
  trains: list.optional(),
  reply: list.default([]),
});
const conversationsSchema = z.array(z.array(turnSchema).min(1)).min(1);
type ExpectedTurn = z.infer<typeof turnSchema>;

export type WrongTurn = { conversation: number; turn: number; say: string; differences: string[]; reply: string };
export type Replayed = {
  conversations: number;
  rightConversations: number;
  turns: number;
  rightTurns: number;
  wrong: WrongTurn[];
};

function findDifferences(expected: ExpectedTurn, slots: ExpectedTurn['slots'], result: ChatReply): string[] {
  const differs = (name: string, wanted: unknown, got: unknown): string[] =>
    isDeepStrictEqual(wanted, got) ? [] : [`${name} is ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}`];
  const names = Object.keys({ ...slots, ...result.slots }).filter((name) => slots[name] !== ANY);
  const { intent, done, escalated, trains, reply } = expected;
  return [
    ...(intent && !intent.includes(result.intent) ? differs('intent', intent.join(' or '), result.intent) : []),
    ...names.flatMap((name) => differs(name, slots[name] ?? null, result.slots[name]?.toString() ?? null)),
    ...differs('done', done, result.done),
    ...differs('escalated', escalated, result.escalated),
    ...(trains
      ? differs(
          'trains',
          trains,
          result.trains.map(({ number }) => number),
        )
      : []),
    ...reply
      .filter((words) => !result.reply.toLowerCase().includes(words.toLowerCase()))
      .map((words) => `the reply lacks "${words}"`),
  ];
}

export const readConversations = (path: string): Promise<ExpectedTurn[][]> => readSettings(path, conversationsSchema);

/** Holds each conversation as a new passenger. A turn names the slots that it changes, and all of them are checked. */
export async function replay(assistant: Assistant, conversations: readonly ExpectedTurn[][]): Promise<Replayed> {
  const wrong: WrongTurn[] = [];
  for (const [at, turns] of conversations.entries()) {
    const passenger = `replay:${randomUUID()}`;
    const slots: ExpectedTurn['slots'] = {};
    for (const [place, expected] of turns.entries()) {
      const result = await assistant.chat(passenger, expected.say);
      const differences = findDifferences(expected, Object.assign(slots, expected.slots), result);
      if (differences.length)
        wrong.push({ conversation: at + 1, turn: place + 1, say: expected.say, differences, reply: result.reply });
    }
  }
  const turns = conversations.flat().length;
  const rightConversations = conversations.length - new Set(wrong.map(({ conversation }) => conversation)).size;
  return { conversations: conversations.length, rightConversations, turns, rightTurns: turns - wrong.length, wrong };
}
