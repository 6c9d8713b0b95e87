import { Jobs, runJobs, type JobSettings } from '@bolchal/jobs';
import type { Bolchal } from '@bolchal/nlp';
import { route, type Replies, type Service } from '@bolchal/server';
import type { Store } from '@bolchal/store';
import { asrTask } from './bhashini-task';
import { decodeRoute } from './decode-route';
import { fileSchema, transcribeOptions, TO_JOBS } from './fields';
import { huggingFaceRoute } from './hugging-face-route';
import { jobRoutes, KIND, transcriptionHandler } from './job-routes';
import { liveRoute } from './live-route';
import { openAiRoutes } from './openai-routes';
import { transcriptSchema } from './transcript-schema';

export type AsrSettings = JobSettings & {
  readonly maxUploadBytes: number;
  readonly maxAudioBytes: number;
  readonly maxStreams: number;
};

/** The transcription service. */
export async function openAsr(nlp: Bolchal, store: Store, settings: AsrSettings) {
  const { maxUploadBytes } = settings;
  const jobs = await Jobs.open(store, settings);
  const transcribe = route({
    method: 'post',
    path: '/v1/transcribe',
    summary: 'Speech to text, with the times of its words',
    upload: { as: 'form', maxBytes: maxUploadBytes, remedy: TO_JOBS },
    schema: fileSchema,
    reply: transcriptSchema,
    handle: ({ body, request, signal }) => nlp.transcribe(request.file!.buffer, { ...transcribeOptions(body), signal }),
  });
  return {
    name: 'asr',
    routes: [
      transcribe,
      ...openAiRoutes({ nlp, maxUploadBytes }),
      huggingFaceRoute({ nlp, maxUploadBytes }),
      ...jobRoutes(jobs, settings.maxAudioBytes),
      decodeRoute(maxUploadBytes),
      liveRoute(nlp, settings.maxStreams),
    ],
    pipelineTasks: { asr: asrTask(nlp, maxUploadBytes) },
    readings: jobs.readings,
    warmUp: () => nlp.listen((async function* () {})(), { language: 'hi' }),
    close: runJobs(jobs, KIND, transcriptionHandler(nlp)),
  } satisfies Service;
}

export type AsrReplies = Replies<typeof openAsr>;
