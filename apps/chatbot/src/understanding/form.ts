import type { Bolchal } from '@bolchal/nlp';
import { isMark, type Message } from './message';

export const FORMS = ['english', 'hindi', 'hinglish'] as const;
export type Form = (typeof FORMS)[number];

const LEAST_HINDI_SHARE = 0.2;
// "ok" and "PNR status" are as much Hinglish as English.
const LEAST_WORDS_TO_BE_ENGLISH = 4;

const count = (text: string, letters: RegExp): number => text.match(letters)?.length ?? 0;

/** Whether most letters are of a script that the intent model never learned. */
export const isInOtherScript = (text: string): boolean =>
  2 * count(text, /[\p{sc=Latn}\p{sc=Deva}]/gu) < count(text, /\p{L}/gu);

/** The form to reply in. Names and codes say nothing of it, and a short answer keeps the one before. */
export async function chooseReplyForm(message: Message, nlp: Bolchal, before?: Form): Promise<Form> {
  if (isInOtherScript(message.rest)) return before ?? 'english';
  const own = message.words.filter((word) => !isMark(word) && message.isFree(word) && !/\d/.test(word.key));
  const inDevanagari = message.words.filter(({ key }) => /\p{sc=Deva}/u.test(key));
  if (inDevanagari.length && 2 * inDevanagari.length >= own.length) return 'hindi';
  if (!own.length || (before && own.length === 1)) return before ?? 'english';
  const { words } = await nlp.analyze(own.map(({ key }) => key).join(' '), { tasks: ['words'] });
  const hindi = words.filter(({ language }) => language !== 'en');
  if (hindi.length >= LEAST_HINDI_SHARE * words.length) return 'hinglish';
  return before && own.length < LEAST_WORDS_TO_BE_ENGLISH ? before : 'english';
}
