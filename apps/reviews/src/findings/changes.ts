// A scan statistic: of all runs of days, the one whose share of complaints differs most from that of the other days.
import type { Change } from '@bolchal/review-views';
import { beyondChance, fourPlaces, rate, surprise, together, without, type Share } from './surprise';

export type Day = Share & { readonly date: string };
/** `strength` is its G statistic, and `least` the one that it had to pass. */
export type FoundChange = Change & { readonly strength: number; readonly least: number };
/** Half-open places in a list of days. */
type Run = { readonly start: number; readonly end: number };

const FEWEST_OTHER_REVIEWS = 30;
export const FEWEST_COMPLAINTS = 5;
const LEAST_RISE = 1.5;
const MOST_CHANGES = 5;
// The tests that each day makes, were there only one problem and one aspect.
const TESTS_FOR_DAY = 3.3;
const LEAST_WEIGHT = 0.01;
// A run that would lose less than this by going on to the first or last day cannot be told from one that does.
const INDISTINCT = 6;
const STEP_BETWEEN_RATES = 1.1;

/** The run of days with the most complaints beyond the share `level`. */
function runAbove(days: readonly Day[], level: number): Run {
  let best = { start: 0, end: 0, excess: 0 };
  let start = 0;
  let excess = 0;
  for (let at = 0; at < days.length; at++) {
    if (excess <= 0) [start, excess] = [at, 0];
    excess += days[at]!.hits - level * days[at]!.reviews;
    if (excess > best.excess) best = { start, end: at + 1, excess };
  }
  return best;
}

/** The run with the greatest statistic is the best above some level, so a ladder of levels finds it in linear time. */
function strongestRun(days: readonly Day[]): Run | undefined {
  const all = together(days);
  const strength = ({ start, end }: Run): number => {
    const inside = together(days.slice(start, end));
    return surprise(inside, without(all, inside));
  };
  const runs = [];
  for (let level = rate(all) / 2; level > 0 && level < 1; level *= STEP_BETWEEN_RATES) {
    const run = runAbove(days, level);
    if (run.end === 0) break;
    runs.push({ ...run, strength: strength(run) });
  }
  const [best] = runs.sort((left, right) => right.strength - left.strength);
  if (!best) return undefined;
  const widened = [
    { start: best.start, end: days.length },
    { start: 0, end: best.end },
  ];
  return widened.find((run) => strength(run) > Math.max(best.strength - INDISTINCT, best.strength / 2)) ?? best;
}

function describe(days: readonly Day[], run: Run, others: Share): Change {
  const inside = together(days.slice(run.start, run.end));
  const period = { from: days[run.start]!.date, to: days[run.end - 1]!.date };
  const kind = run.end === days.length ? 'rise' : run.start === 0 ? 'fall' : 'burst';
  return { kind, ...period, complaints: inside.hits, reviews: inside.reviews, usual: fourPlaces(rate(others)) };
}

/** Whether there are days and reviews enough to see a change at all. */
export const canShowChange = (days: readonly Day[]): boolean =>
  days.length > 1 && together(days).reviews > FEWEST_OTHER_REVIEWS + FEWEST_COMPLAINTS;

/**
 * The periods in which complaints were more common than on the other days, beyond chance; the latest first.
 * `weight` is their part of all complaints. A common problem hides an incident best, so it may risk most false alerts.
 */
export function findChanges(days: readonly Day[], weight: number): FoundChange[] {
  const least = beyondChance((TESTS_FOR_DAY * days.length) / Math.max(weight, LEAST_WEIGHT));
  const unusual = new Set<Day>();
  let usual = days;
  while (canShowChange(usual) && joinRuns(days, unusual).length < MOST_CHANGES) {
    const run = strongestRun(usual);
    const own = run ? usual.slice(run.start, run.end) : [];
    const inside = together(own);
    const others = without(together(usual), inside);
    const isLarge = inside.hits >= FEWEST_COMPLAINTS && rate(inside) >= LEAST_RISE * rate(others);
    if (!isLarge || others.reviews < FEWEST_OTHER_REVIEWS || surprise(inside, others) < least) break;
    for (const day of own) unusual.add(day);
    usual = usual.filter((day) => !unusual.has(day));
  }
  const others = together(usual);
  const changes = joinRuns(days, unusual).map((run) => {
    const strength = surprise(together(days.slice(run.start, run.end)), others);
    return { ...describe(days, run, others), strength, least };
  });
  return changes.reverse();
}

/** Periods that touch are one incident. */
function joinRuns(days: readonly Day[], chosen: ReadonlySet<Day>): Run[] {
  const runs: { start: number; end: number }[] = [];
  for (const [at, day] of days.entries()) {
    if (!chosen.has(day)) continue;
    if (runs.at(-1)?.end === at) runs.at(-1)!.end++;
    else runs.push({ start: at, end: at + 1 });
  }
  return runs;
}
