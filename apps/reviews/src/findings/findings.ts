import type { Filter, Findings } from '@bolchal/review-views';
import type { Database } from '../tables';
import { findAlerts } from './alerts';
import { rankAspects, countMentions } from './aspects';
import { groupsBy, addUp, tally, trendByPeriod, type Group } from './tallies';
import { findTopics, type Hide } from './topics';

export const PARTS = ['overview', 'aspects', 'topics'] as const;
type Part = (typeof PARTS)[number];
type Ask = {
  readonly db: Database;
  readonly set: string;
  readonly filter: Filter;
  readonly hide?: Hide;
};

/** The findings come in parts, so that a dashboard shows each as it is ready. */
export const FINDERS = {
  async overview({ db, set, filter }) {
    const days = await groupsBy(db, 'date', set, filter);
    const undated = addUp(
      days.filter(({ name }) => name === null),
      'reviews',
    );
    const ratingOnly = addUp(days, 'rows') - addUp(days, 'reviews');
    const written = async (column: 'product' | 'language'): Promise<Group[]> =>
      (await groupsBy(db, column, set, filter)).filter(({ reviews }) => reviews > 0);
    return {
      summary: { ...tally(days), mismatches: addUp(days, 'mismatches'), undated, ratingOnly },
      trend: trendByPeriod(days),
      products: (await written('product')).map((group) => ({
        product: group.name!,
        ...tally([group]),
      })),
      languages: (await written('language')).map((group) => ({
        language: group.name!,
        ...tally([group]),
      })),
    };
  },
  async aspects({ db, set, filter }) {
    const days = await groupsBy(db, 'date', set, filter);
    const mentions = await countMentions(db, set, filter);
    return { aspects: rankAspects(mentions, days), alerts: findAlerts(mentions, days) };
  },
  async topics({ db, set, filter, hide }) {
    return { topics: await findTopics(db, set, filter, hide) };
  },
} satisfies Record<Part, (ask: Ask) => Promise<Partial<Findings>>>;

export async function findAll(ask: Ask): Promise<Findings> {
  return { ...(await FINDERS.overview(ask)), ...(await FINDERS.aspects(ask)), ...(await FINDERS.topics(ask)) };
}
