import type { Findings } from '@bolchal/review-views';
import { findSet } from '../sets';
import { findAlerts } from './alerts';
import type { Ask } from './ask';
import { rankAspects } from './aspects';
import { countAspectComplaints, countProblems } from './complaints';
import { findPlaces } from './places';
import { findPraise } from './praise';
import { rankProblems, REQUEST } from './problems';
import { groupsBy, addUp, tally, trendByPeriod, type Group } from './tallies';
import { findTopics } from './topics';

export const PARTS = ['overview', 'problems', 'places', 'topics', 'aspects'] as const;
type Part = (typeof PARTS)[number];

/** Whether every review has been read for problems. Until then they would seem to start where the reading has got to. */
const isWhole = async ({ db, set }: Ask): Promise<boolean> => (await findSet(db, set)).unread_below === 0;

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
  async problems(ask) {
    const days = await groupsBy(ask.db, 'date', ask.set, ask.filter);
    return rankProblems(await countProblems(ask), days, await isWhole(ask));
  },
  async places(ask) {
    return { places: (await isWhole(ask)) ? await findPlaces(ask) : [] };
  },
  async topics(ask) {
    return { topics: await findTopics(ask), praise: await findPraise(ask) };
  },
  async aspects(ask) {
    const days = await groupsBy(ask.db, 'date', ask.set, ask.filter);
    const complaints = await countAspectComplaints(ask);
    const problems = (await isWhole(ask)) ? await countProblems(ask) : [];
    const faults = problems.filter(({ name }) => name !== REQUEST);
    return {
      aspects: await rankAspects(ask, days, complaints),
      alerts: findAlerts(days, faults, complaints),
    };
  },
} satisfies Record<Part, (ask: Ask) => Promise<Partial<Findings>>>;

export async function findAll(ask: Ask): Promise<Findings> {
  const findings = {};
  for (const part of PARTS) Object.assign(findings, await FINDERS[part](ask));
  return findings as Findings;
}
