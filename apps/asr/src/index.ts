import { join } from 'node:path';
import { Jobs, runJobs } from '@bolchal/jobs';
import type { Bolchal } from '@bolchal/nlp';
import { repeat, route, type Service } from '@bolchal/server';
import type { Store } from '@bolchal/store';
import { asrTask } from './bhashini-task';
import { fileSchema, optionsOf, TO_JOBS } from './fields';
import { huggingFaceRoute } from './hugging-face-route';
import { jobRoutes, KIND, transcriptionHandler } from './job-routes';
import { liveRoute } from './live-route';
import { openAiRoutes } from './openai-routes';

export type AsrSettings = {
  readonly home: string;
  readonly maxUploadBytes: number;
  readonly maxAudioBytes: number;
  readonly maxWaitingJobs: number;
  readonly maxStreams: number;
  readonly retentionDays: number;
};

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** The transcription service. */
export async function openAsr(nlp: Bolchal, store: Store, settings: AsrSettings): Promise<Service> {
  const { maxUploadBytes, maxWaitingJobs, retentionDays } = settings;
  const jobs = await Jobs.open(store, { uploads: join(settings.home, 'uploads'), maxWaitingJobs });
  const cutoff = (): Date => new Date(Date.now() - retentionDays * DAY_MILLISECONDS);
  const stops = [
    runJobs(jobs, { [KIND]: transcriptionHandler(nlp) }),
    repeat('job expiry', 60, () => jobs.expire(cutoff()).then(() => false)),
  ];
  const transcribe = route({
    method: 'post',
    path: '/v1/transcribe',
    summary: 'Speech to text, with the times of its words',
    upload: { as: 'form', maxBytes: maxUploadBytes, remedy: TO_JOBS },
    schema: fileSchema,
    handle: ({ body, request, signal }) => nlp.transcribe(request.file!.buffer, { ...optionsOf(body), signal }),
  });
  return {
    name: 'asr',
    routes: [
      transcribe,
      ...openAiRoutes({ nlp, maxUploadBytes }),
      huggingFaceRoute({ nlp, maxUploadBytes }),
      ...jobRoutes(jobs, settings.maxAudioBytes),
      liveRoute(nlp, settings.maxStreams),
    ],
    pipelineTasks: { asr: asrTask(nlp, maxUploadBytes) },
    warmUp: () => nlp.listen((async function* () {})(), { language: 'hi' }),
    close: () => Promise.all(stops.map((stop) => stop())),
  };
}
