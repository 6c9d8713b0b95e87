import { OTHER } from '@bolchal/nlp/apps';
import type { Praise } from '@bolchal/review-views';
import { words } from '@bolchal/text';
import { sql } from 'kysely';
import { quoteClauses, type Ask, type Clause } from './ask';
import { passes } from './filter';

const MOST_CATEGORIES = 5;
const SAMPLE = 300;
const WORDINGS = 3;
const MOST_WORDS = 7;
// Beside the most praised aspect, one with far less praise is mostly the model's mistakes.
const LEAST_BESIDE_FIRST = 0.05;

/** The wordings that most reviews share, leaving out any that lies within a commoner one, or holds it. */
function commonestWordings(clauses: readonly Clause[]): Clause[] {
  const groups = new Map<string, Clause[]>();
  for (const clause of clauses) {
    const own = words(clause.text.slice(clause.evidence_start, clause.evidence_end));
    const key = own.map(({ text }) => text.toLowerCase()).join(' ');
    if (own.length > 1 && own.length <= MOST_WORDS && !/\d/.test(key))
      groups.set(key, [...(groups.get(key) ?? []), clause]);
  }
  // Of equally common wordings, one that is its whole review surely says what it seems to.
  const merit = ([first, ...others]: readonly Clause[]): number =>
    others.length + (first!.evidence_end - first!.evidence_start) / (first!.text.length + 1);
  const ranked = [...groups].sort(([, left], [, right]) => merit(right) - merit(left));
  const chosen = new Map<string, Clause>();
  for (const [key, [clause]] of ranked) {
    const isNew = ![...chosen.keys()].some((other) => key.includes(other) || other.includes(key));
    if (isNew && chosen.size < WORDINGS) chosen.set(key, clause!);
  }
  return [...chosen.values()];
}

/** The aspects that most reviews praise, each in the words of the latest of them. */
export async function findPraise(ask: Ask): Promise<Praise[]> {
  const { db, set, filter } = ask;
  const praising = sql`from review_aspects cross join reviews
    where review_aspects.set_id = ${set} and label = 'positive' and reviews.id = review and ${passes(set, filter)}`;
  const { rows } = await sql<{ category: string; size: number }>`
    select category, count(distinct review) as size ${praising} and category <> ${OTHER}
    group by category order by size desc, category limit ${sql.lit(MOST_CATEGORIES)}`.execute(db);
  const praise = [];
  for (const { category, size } of rows.filter((row) => row.size >= LEAST_BESIDE_FIRST * rows[0]!.size)) {
    const sample = await sql<Clause>`
      select text, evidence_start, evidence_end ${praising} and category = ${category} and sentiment = 'positive'
      order by review desc limit ${sql.lit(SAMPLE)}`.execute(db);
    praise.push({ category, reviews: Number(size), wordings: await quoteClauses(ask, commonestWordings(sample.rows)) });
  }
  return praise;
}
