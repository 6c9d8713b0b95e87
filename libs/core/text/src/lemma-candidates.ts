import { INFLECTIONS } from './languages/hi/inflections';

/** What a Hindi or Hinglish word may be a form of, the longest ending first. `pos` is a Universal Dependencies tag. */
export function lemmaCandidates(word: string, pos: string): string[] {
  const { irregular, endings = [] } = INFLECTIONS[pos] ?? {};
  if (irregular?.has(word)) return [irregular.get(word)!];
  const fitting = endings
    .filter(([ending]) => word.length > ending.length && word.endsWith(ending))
    .sort((left, right) => right[0].length - left[0].length);
  const forms = fitting.map(([ending, replacement]) => word.slice(0, word.length - ending.length) + replacement);
  return [...new Set(pos === 'VERB' ? forms : [...forms, word])];
}
