import type { Topic } from '@bolchal/review-views';
import { sql } from 'kysely';
import { quoteClauses, type Ask, type Clause } from './ask';
import { passes, STANDS, topicKey } from './filter';

const FEWEST_REVIEWS = 2;

/** The themes of each problem among the reviews that pass the filter, the largest first. */
export async function findTopics(ask: Ask): Promise<Topic[]> {
  const { db, set, filter } = ask;
  const counts = sql`
    select type, theme, count(*) as size from review_problems cross join reviews
    where review_problems.set_id = ${set} and theme > 0 and ${STANDS} and reviews.id = review and ${passes(set, filter)}
    group by type, theme having count(*) >= ${sql.lit(FEWEST_REVIEWS)}`;
  const { rows } = await sql<Clause & { type: string; theme: number; size: number }>`
    select themes.*, text, evidence_start, evidence_end
    from (${counts}) as themes cross join review_problems as naming cross join reviews
    where naming.review = themes.theme and naming.type = themes.type and reviews.id = themes.theme
    order by size desc, themes.theme, themes.type`.execute(db);
  const titles = await quoteClauses(ask, rows);
  return rows.map(({ type, theme, size }, index) => ({
    topic: topicKey(theme, type),
    problem: type,
    title: titles[index]!,
    reviews: Number(size),
  }));
}
