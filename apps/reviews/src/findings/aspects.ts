import { OTHER } from '@bolchal/nlp/apps';
import type { AspectFinding, Label } from '@bolchal/review-views';
import { sql } from 'kysely';
import type { Ask } from './ask';
import { starsLost, type Complaints } from './complaints';
import { passes } from './filter';
import type { Group } from './tallies';

/** Ranked by the stars that they cost, or with no ratings by their complaints. `other` is no one thing, and comes last. */
export async function rankAspects(
  { db, set, filter }: Ask,
  days: readonly Group[],
  complaints: readonly Complaints[],
): Promise<AspectFinding[]> {
  const { rows } = await sql<{ name: string; label: Label; reviews: number }>`
    select category as name, label, count(distinct review) as reviews from review_aspects cross join reviews
    where review_aspects.set_id = ${set} and label > 'negative' and reviews.id = review and ${passes(set, filter)}
    group by label, category`.execute(db);
  const findings = [...new Set([...complaints, ...rows].map(({ name }) => name))].sort().map((category) => {
    const own = complaints.find(({ name }) => name === category) ?? { reviews: 0, rated: 0, stars: 0 };
    const holding = (wanted: Label): number =>
      Number(rows.find(({ name, label }) => name === category && label === wanted)?.reviews ?? 0);
    const counts = { negative: own.reviews, neutral: holding('neutral'), positive: holding('positive') };
    return { category, ...counts, starsLost: starsLost(own, days) };
  });
  const isLast = ({ category }: AspectFinding): number => Number(category === OTHER);
  return findings.sort(
    (left, right) =>
      isLast(left) - isLast(right) || right.starsLost! - left.starsLost! || right.negative - left.negative,
  );
}
