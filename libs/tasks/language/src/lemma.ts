import { lemmaCandidates, WordMemory } from '@bolchal/text';
import type { Word } from './language-identifier';

// An inflected form is often commoner than its lemma, and is the lemma itself only if nothing else is near.
const OWN_FORM_WEIGHT = 0.05;

/** Finds dictionary forms: of those that a word's ending allows, the commonest. */
export class Lemmatizer {
  private readonly known = new WordMemory<string>();

  constructor(private readonly frequency: (word: string) => Promise<number>) {}

  async lemmas(words: readonly Word[]): Promise<string[]> {
    const lemmas: string[] = [];
    for (const word of words) {
      if (word.language === 'hi') {
        const key = `${word.pos} ${word.normal}`;
        lemmas.push(this.known.get(key) ?? this.known.keep(key, await this.commonestForm(word)));
      } else lemmas.push(word.normal);
    }
    return lemmas;
  }

  private async commonestForm({ normal, pos }: Word): Promise<string> {
    const candidates = lemmaCandidates(normal, pos);
    if (candidates.length === 1) return candidates[0]!;
    const weighed = await Promise.all(
      candidates.map(
        async (form) => (await this.frequency(form)) * (form === normal && pos !== 'VERB' ? OWN_FORM_WEIGHT : 1),
      ),
    );
    const best = Math.max(...weighed);
    if (best > 0) return candidates[weighed.indexOf(best)]!;
    return pos === 'VERB' ? (candidates[0] ?? normal) : normal;
  }
}
