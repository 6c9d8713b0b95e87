// Which reviews a report quotes.
import type { Bolchal } from '@bolchal/nlp';
import type { Review } from '@bolchal/review-views';
import type { Ask } from './findings/ask';
import { REQUEST } from './findings/problems';
import { listReviews } from './reviews';

const CANDIDATES = 150;
const IDEAL_CHARACTERS = 130;
const CHECKED_FOR_EACH = 4;

/**
 * Of the latest reviews, unhappy ones that keep to the point, long enough to say something and short enough to read.
 * A report is forwarded, so abuse is passed over.
 */
export async function chooseQuotes(
  nlp: Bolchal,
  ask: Ask,
  count: number,
  quoted: readonly Review[],
): Promise<Review[]> {
  const { db, set, filter } = ask;
  function flaw({ id, text, sentiment, problems }: Review): number {
    const doubt = 1 - (problems.find(({ type }) => type === filter.problem)?.score ?? 1);
    const isHappy = sentiment !== 'negative' && filter.problem !== REQUEST;
    const faults = [isHappy, problems.length > 1, quoted.some((other) => other.id === id)].filter(Boolean);
    return Math.abs(text.length / IDEAL_CHARACTERS - 1) + 5 * doubt + faults.length;
  }
  const latest = await listReviews(db, set, filter, { count: CANDIDATES });
  const distinct = [...new Map(latest.map((review) => [review.text, review])).values()];
  const best = distinct.sort((left, right) => flaw(left) - flaw(right)).slice(0, CHECKED_FOR_EACH * count);
  const texts = best.map(({ text }) => text);
  const verdicts = await nlp.analyze(texts, { tasks: ['moderation'], background: true });
  const withAction = (action: string): Review[] => best.filter((_, at) => verdicts[at]!.moderation.action === action);
  const allowed = withAction('allow');
  return (allowed.length ? allowed : withAction('review')).slice(0, count);
}
