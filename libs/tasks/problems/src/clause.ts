// The models find the heart of a clause more surely than its edges, where a negation often stands.
import type { Range } from '@bolchal/text';

export type ClauseWord = Range & { readonly form: string };
type Words = readonly ClauseWord[];

const wordSet = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const MARK = /^(?:[.,;:!?।|]+|\p{Extended_Pictographic})$/u;
// Not "par", "to" or "so", which more often mean "on", "to" and "very".
const CONJUNCTIONS = wordSet(`but and because though although however then while whereas otherwise
  lekin magar aur kyunki kyuki kyonki isliye jabki warna लेकिन मगर और क्योंकि इसलिए जबकि परंतु परन्तु`);
/** Hindi ends its clauses with these. */
const AUXILIARIES = wordSet('hai h he hain hein hy tha thi hu hun hoon है हैं था थी थे हूं हूँ');
/** English denies the words that follow, and Hindi those on either side. */
const ENGLISH_NEGATIONS = wordSet("not no never 't dont didnt doesnt cant cannot wont isnt without neither nor");
const HINDI_NEGATIONS = wordSet('nahi nhi nahin nai nehi nahe ni na mat नहीं नही न ना मत');
/** A clause neither ends with a word that leans on the next, nor starts with one that leans on the last. */
const LEANS_ON_NEXT = wordSet(
  'a an the to of for with in on at from my your their is are was were very too i we they has have had',
);
const LEANS_ON_LAST = wordSet(`ka ki ke ko se me mein pe ne hi bhi tak raha rha rahi rhi rahe rhe gaya gya gayi gaye
  का की के को से में ने ही भी तक रहा रही रहे गया गई गए`);

// What an edge is worth, as the number of words that a span takes in to reach it.
const AT_MARK = 6.5;
const AT_JOINT = 4.5;
const IN_PHRASE = -2.5;
const AT_NEGATION = -5.5;
const FARTHEST_REACH = 12;
const FEWEST_WORDS = 3;

function isMark(words: Words, at: number): boolean {
  const [last, word, next] = [words[at - 1], words[at]!, words[at + 1]];
  const isInNumber = /^(?:rs|\d+)$/.test(last?.form ?? '') && word.form !== ',' && /^\d/.test(next?.form ?? '');
  return MARK.test(word.form) && !isInNumber;
}

/** How good an edge the place before the word `at` is. */
function edgeWorth(text: string, words: Words, at: number): number {
  const [last, next] = [words[at - 1], words[at]];
  if (!last || !next || isMark(words, at - 1) || isMark(words, at)) return AT_MARK;
  if (last.end === next.start) return -Infinity;
  if (text.slice(last.end, next.start).includes('\n')) return AT_MARK;
  if (CONJUNCTIONS.has(next.form) || CONJUNCTIONS.has(last.form)) return AT_JOINT;
  const isBeforeNegation = [next, words[at + 1]].some((word) => HINDI_NEGATIONS.has(word?.form ?? ''));
  if (AUXILIARIES.has(last.form) && !HINDI_NEGATIONS.has(next.form) && !LEANS_ON_LAST.has(next.form)) return AT_JOINT;
  if (isBeforeNegation || ENGLISH_NEGATIONS.has(last.form)) return AT_NEGATION;
  const leans = LEANS_ON_NEXT.has(last.form) || LEANS_ON_LAST.has(next.form) || AUXILIARIES.has(next.form);
  return leans || HINDI_NEGATIONS.has(last.form) || ENGLISH_NEGATIONS.has(next.form) ? IN_PHRASE : 0;
}

/** The best edge from `from` outward, and no farther than `limit`. `isShort` spans go on to a real edge if they can. */
function bestEdge(text: string, words: Words, from: number, limit: number, isShort: boolean): number {
  const step = Math.sign(limit - from);
  let best = { at: from, worth: -Infinity };
  for (let at = from; Math.abs(at - from) <= FARTHEST_REACH; at += step) {
    const own = edgeWorth(text, words, at);
    const worth = own - Math.abs(at - from) * (isShort ? 0.5 : 1);
    if (worth > best.worth) best = { at, worth };
    if (own >= AT_JOINT || at === limit) break;
  }
  return best.at;
}

/** Widens a run of words to the clause around it, inside `bounds`. Runs, bounds and the result count words. */
export function wholeClause(text: string, words: Words, run: Range, bounds = { start: 0, end: words.length }): Range {
  let { start, end } = run;
  while (end - start > 1 && isMark(words, start)) start++;
  while (end - start > 1 && isMark(words, end - 1)) end--;
  const isShort = end - start < FEWEST_WORDS;
  const clause = {
    start: bestEdge(text, words, start, Math.min(bounds.start, start), isShort),
    end: bestEdge(text, words, end, Math.max(bounds.end, end), isShort),
  };
  while (clause.end - clause.start < FEWEST_WORDS) {
    const canGrowBack = clause.start > bounds.start && edgeWorth(text, words, clause.start) < AT_JOINT;
    const canGrowOn = clause.end < bounds.end && edgeWorth(text, words, clause.end) < AT_JOINT;
    if (!canGrowBack && !canGrowOn) break;
    if (canGrowBack) clause.start = bestEdge(text, words, clause.start - 1, bounds.start, true);
    if (canGrowOn) clause.end = bestEdge(text, words, clause.end + 1, bounds.end, true);
  }
  return clause;
}
