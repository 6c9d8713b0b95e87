import { lemmaCandidates } from '@bolchal/text';
import type { Word } from './language-identifier';

/** A word's dictionary form: of those that its ending allows, the commonest. */
export async function findLemma(word: Word, frequency: (word: string) => Promise<number>): Promise<string> {
  const candidates = word.language === 'hi' ? lemmaCandidates(word.normal, word.pos) : [word.normal];
  if (candidates.length === 1) return candidates[0]!;
  const weighed = await Promise.all(
    // An inflected form is often commoner than its lemma, and is the lemma itself only if nothing else is near.
    candidates.map(async (form) => (await frequency(form)) * (form === word.normal && word.pos !== 'VERB' ? 0.05 : 1)),
  );
  const best = Math.max(...weighed);
  return best > 0 ? candidates[weighed.indexOf(best)]! : word.pos === 'VERB' ? candidates[0]! : word.normal;
}
