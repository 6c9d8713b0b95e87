import type { Filter, Findings } from '@bolchal/review-views';
import type { Database } from '../tables';
import { alertsOf } from './alerts';
import { aspectsOf, mentionsOf } from './aspects';
import { groupsBy, sumOf, tallyOf, trendOf } from './tallies';
import { topicsOf } from './topics';

export const PARTS = ['overview', 'aspects', 'topics'] as const;
type Part = (typeof PARTS)[number];
type Ask = {
  readonly db: Database;
  readonly set: string;
  readonly filter: Filter;
  readonly hide?: (text: string) => string;
};

/** The findings come in parts, so that a dashboard shows each as it is ready. */
export const FINDERS = {
  async overview({ db, set, filter }) {
    const days = await groupsBy(db, 'date', set, filter);
    const undated = sumOf(
      days.filter(({ name }) => name === null),
      'reviews',
    );
    return {
      summary: { ...tallyOf(days), mismatches: sumOf(days, 'mismatches'), undated },
      trend: trendOf(days),
      products: (await groupsBy(db, 'product', set, filter)).map((group) => ({
        product: group.name!,
        ...tallyOf([group]),
      })),
      languages: (await groupsBy(db, 'language', set, filter)).map((group) => ({
        language: group.name!,
        ...tallyOf([group]),
      })),
    };
  },
  async aspects({ db, set, filter }) {
    const [days, mentions] = [await groupsBy(db, 'date', set, filter), await mentionsOf(db, set, filter)];
    return { aspects: aspectsOf(mentions, days), alerts: alertsOf(mentions, days) };
  },
  async topics({ db, set, filter, hide = String }) {
    return { topics: await topicsOf(db, set, filter, hide) };
  },
} satisfies Record<Part, (ask: Ask) => Promise<Partial<Findings>>>;

export async function findingsOf(ask: Ask): Promise<Findings> {
  return { ...(await FINDERS.overview(ask)), ...(await FINDERS.aspects(ask)), ...(await FINDERS.topics(ask)) };
}
