import { readFileSync } from 'node:fs';
import { wordErrorRate } from '@bolchal/metrics';
import { normalize, type NormalizeOptions } from '@bolchal/text';
import { loadTransliterator, type Transliterator } from '@bolchal/transliteration';
import { dakshinaSentences, lexicon, type SentencePair, type WordPair } from '../train/language/corpora';
import { PROFILES } from '../train/language/profiles';
import { aksharantar, namePairs } from '../train/transliteration/word-pairs';
import type { EvaluationOptions, Figure } from './figure';
import { evenSample } from './splits';

const AREA = 'Transliteration';
const TOP_ONE = 'top-1 word accuracy';

/** A word, and the spellings in the other script that count as right. */
type Question = readonly [word: string, right: readonly string[]];

const toNative = (pairs: readonly WordPair[]): Question[] =>
  pairs.map(({ roman, native }) => [roman, [normalize(native)]]);

function toLatin(pairs: readonly WordPair[]): Question[] {
  const attested = new Map<string, string[]>();
  for (const { native, roman } of pairs) attested.set(native, [...(attested.get(native) ?? []), roman]);
  return [...attested];
}

/** The place of the first right spelling among each word's best five, or -1. */
async function findPlaces(
  questions: readonly Question[],
  language: string,
  transliterator: Transliterator,
): Promise<number[]> {
  const places: number[] = [];
  for (const [word, right] of questions) {
    const candidates = await transliterator.candidates(word, { language, count: 5 });
    places.push(candidates.findIndex((candidate) => right.includes(candidate)));
  }
  return places;
}

function accuracy(set: string, measure: string, places: readonly number[], top = 1): Figure {
  const value = places.filter((place) => place >= 0 && place < top).length / places.length;
  return { area: AREA, set, measure, value, rows: places.length };
}

/** Punctuation counts as a space, as in the Dakshina paper, and the script of a digit does not count. */
export async function sentenceFigures(
  sentences: readonly SentencePair[],
  transliterator: Transliterator,
  set = 'dakshina-sentences hi test',
): Promise<[exact: Figure, folded: Figure]> {
  // A full stop keeps the sentences' contexts apart.
  const joined = sentences.map(({ roman }) => roman).join(' .\n');
  const written = (await transliterator.transliterate(joined, { to: 'Deva', language: 'hi' })).split('\n');
  function figure(measure: string, folds: NormalizeOptions): Figure {
    const scored = (text: string): string =>
      normalize(text, { digits: true, ...folds }).replace(/[^\p{L}\p{M}\p{N}\p{Cf}]+/gu, ' ');
    const pairs = sentences.map(({ native }, index) => ({
      reference: scored(native),
      hypothesis: scored(written[index]!),
    }));
    return { area: AREA, set, measure, value: wordErrorRate(pairs), rows: pairs.length };
  }
  return [figure('WER', {}), figure('WER, nasals and nuktas folded', { nasals: true, nuktas: true })];
}

/** Chat and review sentences that training never reads. */
export async function chatFigure(transliterator: Transliterator, sample?: number): Promise<Figure> {
  const [, ...rows] = readFileSync(new URL('chat-pairs.tsv', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const sentences = rows.map((row) => row.split('\t')).map(([roman, native]) => ({ roman: roman!, native: native! }));
  const [, folded] = await sentenceFigures(
    evenSample(sentences, sample),
    transliterator,
    'chat-pairs hi (model-labelled)',
  );
  return folded;
}

export async function evaluate({ data, sample }: EvaluationOptions): Promise<Figure[]> {
  const transliterator = await loadTransliterator();
  const ask = (questions: readonly Question[], language: string): Promise<number[]> =>
    findPlaces(evenSample(questions, sample), language, transliterator);

  const hindi = lexicon(data, 'hi', 'test');
  const hindiPlaces = await ask(toNative(hindi), 'hi');
  const others: Figure[] = [];
  for (const { code } of PROFILES.filter(({ code, dakshina }) => dakshina && code !== 'hi')) {
    others.push(
      accuracy(`dakshina-lexicons ${code} test`, TOP_ONE, await ask(toNative(lexicon(data, code, 'test')), code)),
    );
  }
  const total = (field: 'value' | 'rows'): number => others.reduce((sum, figure) => sum + figure[field], 0);
  return [
    accuracy('dakshina-lexicons hi test', TOP_ONE, hindiPlaces),
    accuracy('dakshina-lexicons hi test', 'top-5 word accuracy', hindiPlaces, 5),
    accuracy('dakshina-lexicons hi test', 'to Latin, an attested spelling', await ask(toLatin(hindi), 'hi')),
    accuracy('name-pairs, fifth', TOP_ONE, await ask(toNative(namePairs(data, 'test')), 'hi')),
    {
      area: AREA,
      set: 'dakshina-lexicons, the other nine',
      measure: `mean ${TOP_ONE}`,
      value: total('value') / others.length,
      rows: total('rows'),
    },
    ...others,
    accuracy('aksharantar-sampled or test', TOP_ONE, await ask(toNative(aksharantar(data, 'ori', 'test')), 'or')),
    ...(await sentenceFigures(evenSample(dakshinaSentences(data, 'hi', 'test'), sample), transliterator)),
    await chatFigure(transliterator, sample),
  ];
}
