import type { Role } from '@bolchal/nlp/apps';
import { isMark, type Message } from '../../understanding/message';
import type { Vocabulary } from '../../understanding/vocabulary';
import type { Person } from '../slots';
import { freePhrases, readCount } from './find-codes';

const OLDEST = 125;
const LONGEST_NAME = 60;

/** Gathers the reader's names, ages and genders, and the wishes for berths, into people. Each name begins one. */
export function findPeople(message: Message, { genders, berths }: Vocabulary): Person[] {
  const wishes = freePhrases(message, berths).filter((wish) => ['berth', undefined].includes(message.roleOf(wish)));
  const people: Person[] = [];
  function add<Field extends keyof Person>(field: Field, value: Person[Field]): Role {
    if (!people.length || people.at(-1)![field] !== undefined) people.push({});
    people.at(-1)![field] = value;
    return field === 'berthPreference' ? 'berth' : field;
  }

  let previous: Role | undefined;
  for (const word of message.words.filter((each) => !isMark(each) && message.isFree(each))) {
    const span = message.tagged.find(({ start, end }) => start <= word.start && word.end <= end);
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
