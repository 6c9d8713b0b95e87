import { readSheetsApart } from '@bolchal/documents';
import { Jobs, runJobs, type JobSettings, type Work } from '@bolchal/jobs';
import type { Bolchal } from '@bolchal/nlp';
import { repeat, type Replies, type Service } from '@bolchal/server';
import type { Store } from '@bolchal/store';
import { importFile, type ImportInput, type ImportPart } from './import/import-file';
import { alertNotifier } from './notify';
import { keepUp } from './problems/upkeep';
import { listImports, type Limits } from './routes/context';
import { reviewRoutes } from './routes/review-routes';
import { KIND, setRoutes } from './routes/set-routes';
import { ReviewSearch } from './search';
import { recategorize, staleTerms, type ReviewSet } from './sets';
import { openTables } from './tables';

export { analyseFile } from './analyse-file';
export { FINDERS } from './findings/findings';
export type { ReadOptions } from './import/read-reviews';
export { reportOn } from './report';

export type ReviewsSettings = JobSettings & Limits & { readonly alertUrl?: string; readonly alertSecret?: string };

const SECONDS_BETWEEN_ALERTS = 10;

/** The review analytics service. */
export async function openReviews(nlp: Bolchal, store: Store, settings: ReviewsSettings) {
  const { maxTableBytes, maxTableRows, maxCharacters, alertUrl: url, alertSecret: secret } = settings;
  const db = await openTables(store);
  const jobs = await Jobs.open(store, settings);
  const search = new ReviewSearch(nlp, db);
  const context = { nlp, db, jobs, search, limits: { maxTableBytes, maxTableRows, maxCharacters } };
  const isImporting = async (set: ReviewSet): Promise<boolean> =>
    (await listImports(context, set)).some(({ status }) => status === 'waiting' || status === 'running');
  const isBusy = async (set: ReviewSet): Promise<boolean> =>
    set.unread_below > 0 || (await staleTerms(db, set)).length > 0 || isImporting(set);
  const notify = url ? alertNotifier(db, { url, secret }, isBusy) : undefined;
  const stops = [
    runJobs(jobs, KIND, (work: Work<ImportInput, ImportPart>) =>
      importFile(nlp, db, { ...work, input: { ...work.input, readSheets: readSheetsApart } }),
    ),
    repeat('search', 1, () => search.readSome()),
    repeat('categories', 1, () => recategorize(nlp, db)),
    repeat('problems', 1, () => keepUp(nlp, db, isImporting)),
    ...(notify ? [repeat('alerts', SECONDS_BETWEEN_ALERTS, notify)] : []),
  ];
  return {
    name: 'reviews',
    routes: [...setRoutes(context), ...reviewRoutes(context)],
    readings: jobs.readings,
    warmUp: () =>
      nlp.analyze('battery achhi hai', { tasks: ['language', 'sentiment', 'problems', 'aspects', 'embedding'] }),
    close: () => Promise.all(stops.map((stop) => stop())),
  } satisfies Service;
}

export type ReviewsReplies = Replies<typeof openReviews>;
