import type { Findings, ProblemFinding } from '@bolchal/review-views';
import { canShowChange, FEWEST_COMPLAINTS, findChanges, type Day } from './changes';
import { byDay, starsLost, weightAmong, type Complaints } from './complaints';
import { fourPlaces, together } from './surprise';
import { trendByPeriod, type Group } from './tallies';

export const REQUEST = 'request';

function latestChange(days: readonly Day[], weight: number): ProblemFinding['change'] {
  if (!canShowChange(days) || together(days).hits < FEWEST_COMPLAINTS) return null;
  const [latest] = findChanges(days, weight);
  if (!latest) return 'steady';
  const { strength, least, ...change } = latest;
  return change;
}

/** Ranked by the stars that they cost, or with no ratings by their reviews. A set that is half read shows no change. */
export function rankProblems(
  all: readonly Complaints[],
  days: readonly Group[],
  isWhole: boolean,
): Pick<Findings, 'problems' | 'requests'> {
  const periods = trendByPeriod(days);
  const findings = all.map((complaints): ProblemFinding => {
    const { name: type, reviews, rated, stars } = complaints;
    const own = byDay(complaints, days);
    const trend = periods.map(({ from, to, reviews: among }) => {
      const inPeriod = own.filter(({ date }) => date >= from && date <= to);
      return { from, to, complaints: together(inPeriod).hits, reviews: among };
    });
    const rating = rated ? fourPlaces(stars / rated) : null;
    const change = isWhole ? latestChange(own, weightAmong(all, complaints)) : null;
    return { type, reviews, rating, starsLost: starsLost(complaints, days), change, trend };
  });
  findings.sort((left, right) => right.starsLost! - left.starsLost! || right.reviews - left.reviews);
  return {
    problems: findings.filter(({ type }) => type !== REQUEST),
    requests: findings.find(({ type }) => type === REQUEST) ?? null,
  };
}
