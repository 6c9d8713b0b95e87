import type { Filter, Topic } from '@bolchal/review-views';
import { sql } from 'kysely';
import type { Database } from '../tables';
import { surprise } from './alerts';
import { isAbout, passes } from './filter';

/** Gives each text with the same length. */
export type Hide = (texts: readonly string[]) => Promise<readonly string[]>;
type Complaint = { readonly words: readonly string[]; readonly evidence: string };

const SAMPLE = 4000;
const MOST_TOPICS = 12;
const FEWEST_COMPLAINTS = 3;
const LONGEST_GIST = 12;
const TELLING_WORDS = 4;
const TOPICS_WITH_WORD = 3;
// Words that say only that something was bad, as they are folded. A topic says what happened.
const VERDICTS = new Set(
  `bad worst wors poor pathetic terribl horribl useless wast good best great veri very total real extrem ever much mani realli too
  bahut bohot bekar bekaar ghatiya ghtiya kharab khrab bakvas bakwas accha acchi acche achi ache bilkul ekdum ekdam jyada zyada kafi khas
  app apps not no nahi never don dont even also pleas get got give use one`.split(/\s+/),
);

const wordPairs = (words: readonly string[]): string[] =>
  words.flatMap((word, index) => words.slice(index + 1).map((other) => [word, other].sort().join(' ')));

function countEach(items: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The commonest wording that is more than a name; of equally common ones, that whose words the others use most. */
function chooseTitle(members: readonly Complaint[]): string {
  const wordings = countEach(members.map(({ evidence }) => evidence.toLowerCase()));
  const words = countEach(members.flatMap((each) => each.words));
  const merit = (each: Complaint): number =>
    wordings.get(each.evidence.toLowerCase())! +
    each.words.reduce((sum, word) => sum + words.get(word)! / members.length, 0) / (each.evidence.length / 20 + 1);
  const telling = members.filter(({ evidence }) => evidence.split(' ').length >= TELLING_WORDS);
  return (telling.length ? telling : members).reduce((best, each) => (merit(each) > merit(best) ? each : best))
    .evidence;
}

/** Takes the pair of words that most complaints share beyond chance, sets those complaints aside, and goes on. */
export function mineTopics(complaints: readonly Complaint[]): Omit<Topic, 'reviews'>[] {
  const words = countEach(complaints.flatMap((each) => each.words));
  const withPairs = complaints.map((each) => ({ ...each, pairs: wordPairs(each.words) }));
  const left = countEach(withPairs.flatMap(({ pairs }) => pairs));
  for (const [pair, both] of left) {
    const [first, second] = pair.split(' ').map((word) => words.get(word)!) as [number, number];
    const rest = complaints.length - first;
    const isLinked = both / first > (second - both) / rest && surprise(both, first, second - both, rest) > 4;
    if (both < FEWEST_COMPLAINTS || (rest > 0 && !isLinked)) left.delete(pair);
  }
  const topics: Omit<Topic, 'reviews'>[] = [];
  let rest = withPairs;
  while (topics.length < MOST_TOPICS && left.size) {
    const [topic, count] = [...left].reduce((best, each) => (each[1] > best[1] ? each : best));
    if (count < FEWEST_COMPLAINTS) break;
    const members = rest.filter(({ pairs }) => pairs.includes(topic));
    rest = rest.filter(({ pairs }) => !pairs.includes(topic));
    for (const pair of members.flatMap(({ pairs }) => pairs)) if (left.has(pair)) left.set(pair, left.get(pair)! - 1);
    topics.push({ topic, title: chooseTitle(members) });
    // Or else one word would have the whole list.
    const spent = topic
      .split(' ')
      .filter((word) => topics.filter((each) => each.topic.split(' ').includes(word)).length >= TOPICS_WITH_WORD);
    for (const pair of left.keys()) if (pair.split(' ').some((word) => spent.includes(word))) left.delete(pair);
  }
  return topics;
}

/** Topics are found in an even sample of the complaints, and then counted in all of them. */
export async function findTopics(
  db: Database,
  set: string,
  filter: Filter,
  hide: Hide = async (texts) => texts,
): Promise<Topic[]> {
  const from = sql`from review_aspects cross join reviews
    where review_aspects.set_id = ${set} and label = 'negative' and reviews.id = review and ${passes(set, filter)}`;
  const [all] = (await sql<{ count: number }>`select count(*) as count ${from}`.execute(db)).rows;
  const every = Math.ceil(all!.count / SAMPLE) || 1;
  const sample = await sql<{ gist: string; text: string; evidence_start: number; evidence_end: number }>`
    select distinct gist, text, evidence_start, evidence_end, review ${from} and review % ${sql.lit(every)} = 0 order by review, evidence_start`.execute(
    db,
  );
  const found = sample.rows.map(({ gist, text, evidence_start, evidence_end }) => ({
    words: gist.split(' ').filter((word) => word && !VERDICTS.has(word)),
    evidence: text.slice(evidence_start, evidence_end),
  }));
  const topics = mineTopics(found.filter(({ words }) => words.length <= LONGEST_GIST));
  if (!topics.length) return [];
  // A title is hidden as a part of its whole review, since what marks it as personal may lie outside it.
  const sources = topics.map(({ title }) => sample.rows[found.findIndex(({ evidence }) => evidence === title)]!);
  const hidden = await hide(sources.map(({ text }) => text));
  const titles = sources.map((source, index) => hidden[index]!.slice(source.evidence_start, source.evidence_end));
  const counts = topics.map(
    ({ topic }, index) => sql`count(distinct review) filter (where ${isAbout(topic)}) as ${sql.id(`topic${index}`)}`,
  );
  const [row] = (await sql<Record<string, number>>`select ${sql.join(counts)} ${from}`.execute(db)).rows;
  return topics
    .map((topic, index) => ({ ...topic, title: titles[index]!, reviews: Number(row![`topic${index}`]) }))
    .sort((left, right) => right.reviews - left.reviews);
}
