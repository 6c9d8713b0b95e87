import type { Reply } from '../routes';

export type Message = Reply<'GET /v1/chat/messages'>['messages'][number];

/** What the page sends to open a conversation. The passenger did not say it, so it is not shown. */
export const GREETING = '/greeting';
export const POLL_MILLISECONDS = 2000;

const isSame = (left: Message, right?: Message): boolean =>
  left.number === right?.number && left.at === right.at && left.text === right.text;

/**
 * Adds what has been said since `known`, however many pages that takes.
 * The last known message is read again: if it has gone, the conversation was deleted, and is read from its start.
 */
export async function readOn<Page extends { messages: Message[] }>(
  known: readonly Message[],
  readAfter: (number: number) => Promise<Page>,
): Promise<Page> {
  const last = known.at(-1);
  const page = await readAfter(last ? last.number - 1 : 0);
  if (last && !isSame(last, page.messages[0])) return readOn([], readAfter);
  const messages = [...known.slice(0, -1), ...page.messages];
  return messages.length > known.length ? readOn(messages, readAfter) : { ...page, messages };
}

export const spoken = (messages: readonly Message[]): Message[] => messages.filter(({ text }) => text !== GREETING);

const INDIAN_TIME = new Intl.DateTimeFormat('en-IN', {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
  timeZone: 'Asia/Kolkata',
});

/** The railway runs on India's time, and gives its own moments without a zone. */
export const inIndianTime = (moment: string): string =>
  `${INDIAN_TIME.format(new Date(moment.endsWith('Z') ? moment : `${moment}+05:30`))} IST`;

export const asTranscript = (messages: readonly Message[]): string =>
  messages.map(({ at, sender, text }) => `${inIndianTime(at)}, ${sender}:\n${text}\n`).join('\n');
