import type { Form } from '@bolchal/dialogue';
import type { Bolchal } from '@bolchal/nlp';
import { isMark, type Message } from './message';

const LEAST_HINDI_SHARE = 0.2;
// "ok" and "PNR status" are as much Hinglish as English, and "टिकट बुक" is as much Hindi as Marathi.
const LEAST_WORDS_TO_CHANGE = 4;
const LEAST_WORDS_TO_BE_MARATHI = 2;

const count = (text: string, letters: RegExp): number => text.match(letters)?.length ?? 0;

/** Whether most letters are of a script that the reader never learned. */
export const isInOtherScript = (text: string): boolean =>
  2 * count(text, /[\p{sc=Latn}\p{sc=Deva}]/gu) < count(text, /\p{L}/gu);

/** The form to reply in. Names and codes say nothing of it, and a short answer keeps the one before. */
export async function chooseReplyForm(message: Message, nlp: Bolchal, before?: Form): Promise<Form> {
  if (isInOtherScript(message.rest)) return before ?? 'english';
  const own = message.words.filter((word) => !isMark(word) && message.isFree(word) && !/\d/.test(word.key));
  const inDevanagari = message.words.filter(({ key }) => /\p{sc=Deva}/u.test(key));
  const isDevanagari = inDevanagari.length > 0 && 2 * inDevanagari.length >= own.length;
  const isShort = own.length < LEAST_WORDS_TO_CHANGE;
  if (before === 'marathi' && isShort) return before;
  if (isDevanagari && own.length < LEAST_WORDS_TO_BE_MARATHI) return 'hindi';
  if (!own.length || (before && own.length === 1)) return before ?? 'english';

  const typed = own.map((word) => message.original(word)).map(({ start, end }) => message.typed.slice(start, end));
  const { words } = await nlp.analyze(typed.join(' ').toLowerCase(), { tasks: ['words'] });
  const indian = words.filter(({ language }) => language !== 'en');
  const isMarathi = 2 * indian.filter(({ language }) => language === 'mr').length > indian.length;
  if (isMarathi && (!isShort || (isDevanagari && !before))) return 'marathi';
  if (isDevanagari) return 'hindi';
  if (indian.length >= LEAST_HINDI_SHARE * words.length) return 'hinglish';
  return before && isShort ? before : 'english';
}
