import type { Range } from '@bolchal/text';
import type { Message, Phrases } from './message';

/** For values that the reader has never learned, such as dishes and an operator's own: "chai nahi", "not 500". */
export function isWithdrawn(message: Message, range: Range, cues: { before: Phrases; after: Phrases }): boolean {
  const [at, end] = message.wordIndexes(range);
  return cues.before.before(message.words, at) || cues.after.from(message.words, end) !== undefined;
}
