import { BolchalError } from '@bolchal/text';
import { nameDistance } from './linker-distance';
import { KEY_LETTERS, phoneticKey, soundWords, spellInitials, wordsOfName, type SoundedWord } from './linker-sounds';

export type LinkEntry = { readonly id: string; readonly names: readonly string[] };

/** `score` is 1 for a listed spelling and falls with each difference. It ranks matches, and is no probability. */
export type Link = { id: string; score: number };

export type Linker = (name: string) => Link | undefined;

/** No name is longer, and comparing two takes time with the square of their length. */
const MAX_NAME_LENGTH = 300;

/** The score of a name that is spelled differently but sounds the same. */
const SAME_SOUND_SCORE = 0.95;

/** The key itself, and every key that is one slip away from it. */
function nearbyKeys(key: string): Set<string> {
  const keys = new Set([key]);
  for (let at = 0; at <= key.length; at++) {
    const [head, tail] = [key.slice(0, at), key.slice(at + 1)];
    keys.add(head + tail);
    if (tail) keys.add(head + tail[0] + key[at] + tail.slice(1));
    for (const letter of KEY_LETTERS) keys.add(head + letter + tail).add(head + letter + key.slice(at));
  }
  return keys;
}

function add<Value>(index: Map<string, Value[]>, key: string, value: Value): void {
  const values = index.get(key);
  if (values) values.push(value);
  else index.set(key, [value]);
}

/** Links names to a list of entries across scripts and spellings. A name that fits two entries equally links to none. */
export function createLinker(entries: readonly LinkEntry[]): Linker {
  const bySpelling = new Map<string, string[]>();
  const bySound = new Map<string, { id: string; words: SoundedWord[] }[]>();
  const sounded = new Map<string, SoundedWord>();
  for (const { id, names } of entries) {
    for (const name of names) {
      const spelling = name.length <= MAX_NAME_LENGTH ? wordsOfName(name) : [];
      if (spelling.length === 0) {
        const remedy = `Give names of 1 to ${MAX_NAME_LENGTH} characters that hold a letter or a digit.`;
        throw new BolchalError('invalid_input', `The entry "${id}" has an empty or overlong name. ${remedy}`);
      }
      add(bySpelling, spelling.join(''), id);
      const initials = spellInitials(name);
      for (const form of initials ? [spelling, wordsOfName(initials)] : [spelling]) {
        const words = soundWords(form, sounded);
        add(bySound, phoneticKey(words), { id, words });
      }
    }
  }

  return (name) => {
    const spelling = name.length <= MAX_NAME_LENGTH ? wordsOfName(name) : [];
    if (spelling.length === 0) return undefined;
    const listed = bySpelling.get(spelling.join(''));
    if (listed) return listed.every((id) => id === listed[0]) ? { id: listed[0]!, score: 1 } : undefined;

    const words = soundWords(spelling);
    const key = phoneticKey(words);
    // Only a long word may have a wrong consonant, so short names need no neighbouring keys.
    const keys = words.some(({ sound }) => sound.length >= 6) ? nearbyKeys(key) : [key];
    let best: { id?: string; distance: number } = { distance: Infinity };
    for (const nearby of keys) {
      for (const candidate of bySound.get(nearby) ?? []) {
        const distance = nameDistance(words, candidate.words);
        if (distance < best.distance) best = { id: candidate.id, distance };
        else if (distance === best.distance && candidate.id !== best.id) best = { distance };
      }
    }
    const length = words.reduce((sum, { sound }) => sum + sound.length, 0);
    return best.id === undefined ? undefined : { id: best.id, score: SAME_SOUND_SCORE * (1 - best.distance / length) };
  };
}
