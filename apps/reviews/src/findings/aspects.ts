import { OTHER } from '@bolchal/nlp/apps';
import type { AspectFinding, Filter, Label } from '@bolchal/review-views';
import { sql } from 'kysely';
import type { Database } from '../tables';
import { passes } from './filter';
import { addUp, type Group } from './tallies';

/** How many reviews of one day hold one opinion of one category. Only complaints are told apart by day. */
export type Mentions = {
  category: string;
  label: Label;
  date: string | null;
  reviews: number;
  rated: number;
  stars: number;
};

export async function countMentions(db: Database, set: string, filter: Filter): Promise<Mentions[]> {
  const { rows } = await sql<Mentions>`
    select category, 'negative' as label, date, count(*) as reviews, count(rating) as rated, sum(rating) as stars
    from (select distinct category, review from review_aspects where set_id = ${set} and label = 'negative') as complaints
    cross join reviews where reviews.id = review and ${passes(set, filter)} group by category, date
    union all
    select category, label, null, count(distinct review), 0, 0 from review_aspects cross join reviews
    where review_aspects.set_id = ${set} and label > 'negative' and reviews.id = review and ${passes(set, filter)}
    group by label, category`.execute(db);
  return rows.map((row) => ({
    ...row,
    reviews: Number(row.reviews),
    rated: Number(row.rated),
    stars: Number(row.stars),
  }));
}

/** Ranked by the stars that they cost, or with no ratings by their complaints. `other` is no one thing, and comes last. */
export function rankAspects(mentions: readonly Mentions[], days: readonly Group[]): AspectFinding[] {
  const allRated = addUp(days, 'rated');
  const allStars = addUp(days, 'stars');
  const findings = [...new Set(mentions.map(({ category }) => category))].sort().map((category) => {
    const own = mentions.filter((each) => each.category === category);
    const sum = (label: Label, name: 'reviews' | 'rated' | 'stars' = 'reviews'): number =>
      own.reduce((total, each) => total + (each.label === label ? each[name] : 0), 0);
    const others = (allStars - sum('negative', 'stars')) / (allRated - sum('negative', 'rated'));
    const starsLost = allRated ? Number(Math.max(0, others - allStars / allRated || 0).toFixed(4)) : null;
    return { category, negative: sum('negative'), neutral: sum('neutral'), positive: sum('positive'), starsLost };
  });
  const isLast = ({ category }: AspectFinding): number => Number(category === OTHER);
  return findings.sort(
    (left, right) =>
      isLast(left) - isLast(right) || right.starsLost! - left.starsLost! || right.negative - left.negative,
  );
}
