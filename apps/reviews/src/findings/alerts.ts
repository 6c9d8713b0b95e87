import { OTHER } from '@bolchal/nlp/apps';
import type { Alert } from '@bolchal/review-views';
import type { Mentions } from './aspects';
import { addDays, weekAround } from './calendar';
import type { Group } from './tallies';

const WEEKS_BEFORE = 8;
const FEWEST_BEFORE = 30;
const FEWEST_COMPLAINTS = 5;
const LEAST_RISE = 1.5;
// Chance passes this about once in 10,000 tests, and a year of twenty categories is a thousand.
const LEAST_G = 13.8;

const logLikelihood = (hits: number, trials: number): number =>
  [hits, trials - hits].reduce((sum, count) => sum + (count && count * Math.log(count / trials)), 0);

/** The G-test's statistic for two shares being one. */
export function surprise(hits: number, trials: number, otherHits: number, otherTrials: number): number {
  return (
    2 *
    (logLikelihood(hits, trials) +
      logLikelihood(otherHits, otherTrials) -
      logLikelihood(hits + otherHits, trials + otherTrials))
  );
}

function byWeek(counts: readonly (readonly [date: string | null, count: number])[]): Map<string, number> {
  const weeks = new Map<string, number>();
  for (const [date, count] of counts)
    if (date) weeks.set(weekAround(date).from, (weeks.get(weekAround(date).from) ?? 0) + count);
  return weeks;
}

/** The weeks in which a category's share of complaints jumped beyond chance, latest first. */
export function findAlerts(mentions: readonly Mentions[], days: readonly Group[]): Alert[] {
  const totals = byWeek(days.map(({ name, reviews, unknown }) => [name, reviews - unknown]));
  const complaints = mentions.filter(({ label, category }) => label === 'negative' && category !== OTHER);
  const alerts = [...new Set(complaints.map(({ category }) => category))].sort().flatMap((category) => {
    const own = byWeek(
      complaints.filter((each) => each.category === category).map(({ date, reviews }) => [date, reviews]),
    );
    return [...own].flatMap(([from, negative]) => {
      if (negative < FEWEST_COMPLAINTS) return [];
      const before = Array.from({ length: WEEKS_BEFORE }, (_, index) => addDays(from, -7 * (index + 1)));
      const [hits, trials] = [own, totals].map((weeks) =>
        before.reduce((sum, week) => sum + (weeks.get(week) ?? 0), 0),
      ) as [number, number];
      const reviews = totals.get(from)!;
      const isJump =
        negative / reviews >= (LEAST_RISE * hits) / trials && surprise(negative, reviews, hits, trials) >= LEAST_G;
      return trials >= FEWEST_BEFORE && isJump
        ? { category, ...weekAround(from), negative, reviews, usual: Number((hits / trials).toFixed(4)) }
        : [];
    });
  });
  return alerts.sort((left, right) => right.from.localeCompare(left.from));
}
