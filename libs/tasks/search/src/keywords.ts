import type { Word } from '@bolchal/language';
import { roundScore } from '@bolchal/sequence';
import { isStopWord } from '@bolchal/text';
import { extractTerms, type TextModels } from './terms';

/** `text` is its commonest spelling, and `score` is 1 for the first. */
export type Keyword = { text: string; count: number; score: number };
export type KeywordModels = Pick<TextModels, 'transliterate'> & {
  words(text: string): Word[];
  frequency(word: string): Promise<number>;
};
type Mention = { readonly key: string; readonly text: string; readonly rarity: number };

const LONGEST_PHRASE = 3;
// Rarer than this, a word is as likely a slip as a topic.
const RAREST = 2e-6;
// A word this common tells nothing.
const COMMONEST = 3e-3;

const canEnd = ({ pos, language }: Word): boolean =>
  pos === 'NOUN' || pos === 'PROPN' || (pos === 'X' && !/^(?:hi|en|und)$/.test(language));
const canJoin = (word: Word): boolean =>
  (canEnd(word) || word.pos === 'ADJ') && word.text.length > 1 && !isStopWord(word.text);

/** Every noun of a text, alone and with the nouns and adjectives just before it. */
export async function mentionsIn(text: string, models: KeywordModels): Promise<Mention[]> {
  const mentions: Mention[] = [];
  let run: (Word & { term: string; rarity: number })[] = [];
  const words = models.words(text);
  for (const [at, tagged] of words.entries()) {
    // Hindi borrows English words as nouns, whatever they would be at home.
    const isLoan = tagged.language === 'en' && tagged.pos === 'VERB' && words[at + 1]?.language === 'hi';
    const word: Word = isLoan ? { ...tagged, pos: 'NOUN' } : tagged;
    const term = canJoin(word) ? (await extractTerms(word.text, models)).join(' ') : '';
    if (!term || text.slice(run.at(-1)?.end ?? 0, word.start) !== ' ') run = [];
    if (!term) continue;
    const rarity = Math.max(0.1, Math.log(COMMONEST / Math.max(await models.frequency(word.text), RAREST)));
    run = [...run, { ...word, term, rarity }].slice(-LONGEST_PHRASE);
    for (const phrase of canEnd(word) ? run.map((_, first) => run.slice(first)) : []) {
      mentions.push({
        key: phrase.map((each) => each.term).join(' '),
        text: text.slice(phrase[0]!.start, word.end),
        rarity: phrase.reduce((total, each) => total + each.rarity, 0) / Math.sqrt(phrase.length),
      });
    }
  }
  return mentions;
}

/** Counts the phrases of one text or many, with the spellings and scripts of each as one. */
export class KeywordCounter {
  private readonly phrases = new Map<string, { count: number; rarity: number; spellings: Map<string, number> }>();

  add(mentions: readonly Mention[]): void {
    for (const { key, text, rarity } of mentions) {
      const phrase = this.phrases.get(key) ?? { count: 0, rarity, spellings: new Map<string, number>() };
      phrase.spellings.set(text, (phrase.spellings.get(text) ?? 0) + 1);
      this.phrases.set(key, { ...phrase, count: phrase.count + 1, rarity: Math.min(rarity, phrase.rarity) });
    }
  }

  /** Those that are frequent here and rare elsewhere. None is part of another. */
  best(top: number): Keyword[] {
    const ranked = [...this.phrases]
      .map(([key, phrase]) => ({ ...phrase, key: ` ${key} `, worth: phrase.count ** 0.7 * phrase.rarity }))
      .sort((left, right) => right.worth - left.worth);
    const chosen: typeof ranked = [];
    for (const phrase of ranked) {
      if (chosen.length === top) break;
      if (!chosen.some(({ key }) => key.includes(phrase.key) || phrase.key.includes(key))) chosen.push(phrase);
    }
    return chosen.map(({ spellings, count, worth }) => {
      const [text] = [...spellings].reduce((left, right) => (right[1] > left[1] ? right : left));
      return { text, count, score: roundScore(worth / chosen[0]!.worth) };
    });
  }
}
