// Near misses that keep a query's frame: its key word is swapped for one of another business.
import type { Example } from '@bolchal/classification';
import { dot, shuffle, type Random } from '@bolchal/sequence';
import { isStopWord, words, type Span } from '@bolchal/text';
import type { Embed, Episode } from './episodes';

type KeyWord = { readonly query: string; readonly word: Span };

// A longer query says enough without its key word.
const MOST_WORDS = 8;
// A key word's embedding has at least this cosine with its query's.
const LEAST_CENTRALITY = 0.5;
// From this cosine on, two words may mean the same.
const MATCHING_COSINE = 0.6;
// The likest of this many words takes the place, so that it is often of the same kind.
const DRAWN_WORDS = 40;
const SWAPS_PER_QUERY = 0.15;

const spelling = ({ text }: Span): string => text.toLowerCase();
const contentWords = (text: string): Span[] =>
  words(text).filter((word) => /^\p{L}/u.test(word.text) && !isStopWord(word.text));
const vocabulary = (examples: readonly Pick<Example, 'text'>[]): Set<string> =>
  new Set(examples.flatMap(({ text }) => contentWords(text).map(spelling)));
const isLatin = (word: string): boolean => /^[a-z]/i.test(word);

/** Each query's rarest central word that its label's examples also have. */
async function keyWords({ examples, queries }: Episode, counts: Map<string, number>, embed: Embed): Promise<KeyWord[]> {
  const labels = new Set(examples.map(({ label }) => label));
  const known = new Map([...labels].map((own) => [own, vocabulary(examples.filter(({ label }) => label === own))]));
  const found: KeyWord[] = [];
  for (const { text: query, label } of queries) {
    if (words(query).length > MOST_WORDS) continue;
    const shared = contentWords(query).filter((word) => known.get(label)?.has(spelling(word)));
    const [word] = shared.sort((left, right) => counts.get(spelling(left))! - counts.get(spelling(right))!);
    if (word && dot(await embed(spelling(word)), await embed(query)) >= LEAST_CENTRALITY) found.push({ query, word });
  }
  return found;
}

/** For each episode, some of its queries with a key word that none of its texts has. */
export async function swappedQueries(episodes: readonly Episode[], embed: Embed, random: Random): Promise<string[][]> {
  const counts = new Map<string, number>();
  for (const word of episodes.flatMap(({ examples }) => [...vocabulary(examples)]))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const keys = await Promise.all(episodes.map((episode) => keyWords(episode, counts, embed)));
  const pool = [...new Set(keys.flat().map(({ word }) => spelling(word)))];
  const vectors = new Map(await Promise.all(pool.map(async (word) => [word, await embed(word)] as const)));
  const cosine = (left: string, right: string): number => dot(vectors.get(left)!, vectors.get(right)!);

  return episodes.map(({ examples, queries }, at) => {
    const used = vocabulary([...examples, ...queries]);
    const ownKeys = pool.filter((word) => used.has(word));
    const chosen = shuffle(keys[at]!, random).slice(0, Math.ceil(SWAPS_PER_QUERY * queries.length));
    return chosen.flatMap(({ query, word }) => {
      const key = spelling(word);
      const sameScript = pool.filter((other) => isLatin(other) === isLatin(key));
      const other = shuffle(sameScript, random)
        .slice(0, DRAWN_WORDS)
        .sort((left, right) => cosine(right, key) - cosine(left, key))
        .find((drawn) => ownKeys.every((own) => cosine(drawn, own) < MATCHING_COSINE));
      return other ? query.slice(0, word.start) + other + query.slice(word.end) : [];
    });
  });
}
