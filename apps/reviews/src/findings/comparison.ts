import { addDays, daysBetween, type Comparison, type Period } from '@bolchal/review-views';
import type { Ask } from './ask';
import { countProblems } from './complaints';
import { beyondChance, surprise } from './surprise';
import { groupsBy, tally } from './tallies';

/** As many days as the period has, ending the day before it. */
export function periodBefore({ from, to }: Period): Period {
  return { from: addDays(from, -1 - daysBetween(from, to)), to: addDays(from, -1) };
}

async function survey(ask: Ask, period: Period) {
  const filter = { ...ask.filter, ...period };
  const problems = await countProblems({ ...ask, filter });
  const totals = { ...period, ...tally(await groupsBy(ask.db, 'date', ask.set, filter)) };
  return { totals, counts: new Map(problems.map(({ name, reviews }) => [name, reviews])) };
}

/** Each problem in two periods. Those whose share differs most surely come first. */
export async function comparePeriods(ask: Ask, period: Period, other: Period): Promise<Comparison> {
  const own = await survey(ask, period);
  const versus = await survey(ask, other);
  const types = [...new Set([...own.counts.keys(), ...versus.counts.keys()])].sort();
  const compared = types.map((type) => {
    const [first, second] = [own, versus].map(({ counts, totals }) => ({
      hits: counts.get(type) ?? 0,
      reviews: totals.reviews,
    }));
    return { type, reviews: first!.hits, versus: second!.hits, strength: Math.abs(surprise(first!, second!)) };
  });
  const problems = compared
    .sort((left, right) => right.strength - left.strength)
    .map(({ strength, ...problem }) => ({ ...problem, isBeyondChance: strength >= beyondChance(types.length) }));
  return { period: own.totals, versus: versus.totals, problems };
}
