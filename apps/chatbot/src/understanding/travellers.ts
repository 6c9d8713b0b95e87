import type { Traveller } from '@bolchal/railway';
import { isMark, type Message, type Word } from './message';
import type { Vocabulary } from './vocabulary';

const OLDEST = 125;
const MOST_NAME_WORDS = 4;
const LONGEST_NAME = 60;

/** Reads "Asha Rao 34 F, Om 8": each name ends at its age, and a gender may stand on either side of that. */
export function readTravellers(message: Message, { genders, aroundNames, negation }: Vocabulary): Traveller[] {
  const words = message.words
    .filter((word) => message.isFree(word))
    .flatMap((word) =>
      word.text.split(/(\d+)/).flatMap((text) => (text ? { ...word, text, key: text.toLowerCase() } : [])),
    );
  const travellers: Traveller[] = [];
  let name: Word[] = [];
  let gender: Traveller['gender'];
  for (const [at, word] of words.entries()) {
    const said = genders.from(words, at)?.value;
    const last = travellers.at(-1);
    // In "Om 8, M Devi 40" the letter is an initial.
    const isInitial =
      word.key.length === 1 && isMark(words[at - 1] ?? word) && /^\p{L}/u.test(words[at + 1]?.key ?? '');
    if (/^\d+$/.test(word.key)) {
      if (!name.length) continue;
      const written = name.map(({ text }) => text).join(' ');
      if (Number(word.key) > OLDEST || name.length > MOST_NAME_WORDS || written.length > LONGEST_NAME) return [];
      travellers.push({ name: written, age: Number(word.key), gender });
      [name, gender] = [[], undefined];
    } else if (said && name.length && (word.key.length > 1 || !/^\p{L}/u.test(words[at + 1]?.key ?? ''))) gender = said;
    else if (said && !name.length && last && !last.gender && !isInitial) last.gender = said;
    else if (!isMark(word) && !aroundNames.has(word.key) && !negation.has(word.key)) name.push(word);
  }
  // A name with no age would be left behind without a word.
  return name.length ? [] : travellers;
}
