import type { Role } from '@bolchal/nlp/apps';
import { isStopWord } from '@bolchal/text';
import { isMark, type Message, type Tagged, type Word } from '../../understanding/message';
import type { Vocabulary } from '../../understanding/vocabulary';
import type { Person } from '../slots';
import { freePhrases, readCount } from './find-codes';

const OLDEST = 125;
const LONGEST_NAME = 60;
const MOST_NAME_WORDS = 4;

/** We ask for "Asha 34 F", so in the answer the words before an age and a gender are a name, however rare. */
function findListedNames(message: Message, { genders, aroundNames }: Vocabulary): Tagged[] {
  const { words } = message;
  function isName(word: Word): boolean {
    const role = message.roleOf(word);
    if (!/^\p{L}+$/u.test(word.key.replace(/\p{M}/gu, '')) || aroundNames.has(word.key)) return false;
    const isUnknown = role === undefined && (/^\p{Lu}/u.test(word.text) || !isStopWord(word.key));
    return isUnknown || ['name', 'place', 'from', 'to', 'at'].includes(role ?? '');
  }
  return words.flatMap((word, at) => {
    if (!/^\d{1,3}$/.test(word.key) || !genders.has(words[at + 1]?.key ?? '')) return [];
    const before = words.slice(0, at).findLastIndex((each) => !isName(each));
    // The gender of the traveller before is no initial.
    const first = /^\d/.test(words[before]?.key ?? '') && genders.has(words[before + 1]!.key) ? before + 2 : before + 1;
    const isShort = first < at && at - first <= MOST_NAME_WORDS;
    return isShort ? { ...message.textRange(first, at), role: 'name' as const, text: '' } : [];
  });
}

/** Gathers the reader's names, ages and genders, and the wishes for berths, into people. Each name begins one. */
export function findPeople(message: Message, vocabulary: Vocabulary, isAsked: boolean): Person[] {
  const { genders, berths } = vocabulary;
  const spans = [...(isAsked ? findListedNames(message, vocabulary) : []), ...message.tagged];
  const wishes = freePhrases(message, berths).filter((wish) => ['berth', undefined].includes(message.roleOf(wish)));
  const people: Person[] = [];
  function add<Field extends keyof Person>(field: Field, value: Person[Field]): Role {
    if (!people.length || people.at(-1)![field] !== undefined) people.push({});
    people.at(-1)![field] = value;
    return field === 'berthPreference' ? 'berth' : field;
  }

  let previous: Role | undefined;
  for (const word of message.words.filter((each) => !isMark(each) && message.isFree(each))) {
    const span = spans.find(({ start, end }) => start <= word.start && word.end <= end);
    const wish = wishes.find(({ start, end }) => start <= word.start && word.end <= end);
    const { start, end } = message.original(word);
    // "Om8M" is one word.
    for (const piece of wish ? [] : (message.typed.slice(start, end).match(/\p{Nd}+|\P{Nd}+/gu) ?? [])) {
      const isNumber = /\p{Nd}/u.test(piece);
      const followsName =
        isNumber &&
        span?.role !== 'not' &&
        people.at(-1)?.age === undefined &&
        (previous === 'name' || previous === 'gender');
      const age = span?.role === 'age' || followsName ? readCount(piece) : undefined;
      const isGender =
        span?.role === 'gender' || (previous === 'age' && (span?.role !== 'name' || piece !== word.text));
      const gender = isGender ? genders.get(piece === word.text ? word.key : piece.toLowerCase()) : undefined;
      if (gender) previous = add('gender', gender);
      else if (age !== undefined && age <= OLDEST) previous = add('age', age);
      else if (span?.role !== 'name' || isNumber) previous = undefined;
      else if (previous === 'name' && span.start < word.start) people.at(-1)!.name += ` ${piece}`;
      else previous = add('name', piece);
    }
    if (wish?.start === word.start) previous = add('berthPreference', wish.value);
    if (wish || previous) message.claim(word);
  }
  return people.filter(({ name = '' }) => name.length <= LONGEST_NAME);
}
