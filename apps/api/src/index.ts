import type { DocumentLimits } from '@bolchal/documents';
import { Jobs, runJobs, type JobSettings } from '@bolchal/jobs';
import { TASKS, type Bolchal } from '@bolchal/nlp';
import type { Replies, Service } from '@bolchal/server';
import type { Store } from '@bolchal/store';
import { ai4bharatRoute } from './ai4bharat-route';
import { analyzeRoute, tasksRoute } from './analyze-route';
import { transliterationTask } from './bhashini-task';
import { embeddingRoute, type EmbeddingSettings } from './embedding-route';
import { huggingFaceRoutes } from './hugging-face-routes';
import { ownRoutes, type OwnSettings } from './own-routes';
import { KIND, summaryHandler, summaryRoutes } from './summary-routes';
import { transliterationRoutes } from './transliteration-routes';

export type ApiSettings = JobSettings & DocumentLimits & OwnSettings & EmbeddingSettings;

/** The text service: analysis, transliteration, summaries, classification and search. */
export async function openApi(nlp: Bolchal, store: Store, settings: ApiSettings) {
  const { maxTexts, maxDocumentBytes, maxDocumentCharacters } = settings;
  const own = await ownRoutes(nlp, settings);
  const jobs = await Jobs.open(store, settings);
  return {
    name: 'api',
    routes: [
      analyzeRoute(nlp, maxTexts),
      tasksRoute,
      ...transliterationRoutes(nlp, maxTexts),
      ...summaryRoutes(nlp, jobs, settings),
      ...own,
      embeddingRoute(nlp, settings),
      ...huggingFaceRoutes(nlp, maxTexts),
      ai4bharatRoute(nlp),
    ],
    pipelineTasks: { transliteration: transliterationTask(nlp, maxTexts) },
    readings: jobs.readings,
    warmUp: () =>
      Promise.all([
        nlp.analyze('namaste', { tasks: TASKS, labels: ['greeting', 'farewell'] }),
        nlp.summarize('This is the end.', { method: 'bertsum' }),
      ]),
    close: runJobs(jobs, KIND, summaryHandler(nlp, { maxDocumentBytes, maxDocumentCharacters })),
  } satisfies Service;
}

export type ApiReplies = Replies<typeof openApi>;
