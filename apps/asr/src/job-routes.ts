import { askedJob, jobSchema, type Handler, type Jobs, type Work } from '@bolchal/jobs';
import { subtitles, type Bolchal, type Segment, type TranscribeOptions, type Transcript } from '@bolchal/nlp';
import { SUBTITLE_FORMATS, textOf } from '@bolchal/nlp/apps';
import { endingRoutes, route } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { fileSchema, transcribeOptions } from './fields';
import { plainReply } from './openai-routes';
import { SecretFilter } from './stored-segments';
import { transcriptSchema } from './transcript-schema';

type Part = Pick<Transcript, 'language' | 'model'> & { segment: Segment };

export const KIND = 'transcription';
// A resumed job starts this far back, so that it cuts and hears its last words as it did the first time.
const RESUME_SECONDS = 60;

const transcriptionJob = jobSchema(transcriptSchema);

const isAfter = (segment: Segment, last?: Segment): boolean =>
  !last || (segment.start - last.start || (segment.channel ?? 0) - (last.channel ?? 0)) > 0;

export function transcriptionHandler(nlp: Bolchal): Handler {
  return async ({ input, path, parts, signal, save, report }: Work<TranscribeOptions, Part>): Promise<Transcript> => {
    const segments = parts.map(({ segment }) => segment);
    const last = parts.at(-1);
    const filter = new SecretFilter();
    const isNew = (segment: Segment): boolean => isAfter(segment, last?.segment);
    const transcript = await nlp.transcribe(path, {
      ...input,
      ...(last && { language: last.language, model: last.model, from: last.segment.start - RESUME_SECONDS }),
      signal,
      background: true,
      onProgress: report,
      async onSegment(heard, chosen) {
        for (const segment of filter.add(heard).filter(isNew)) {
          await save(() => ({ ...chosen, segment }));
          segments.push(segment);
        }
      },
    });
    segments.push(...filter.end().filter(isNew));
    return { ...transcript, text: textOf(segments), segments };
  };
}

export function jobRoutes(jobs: Jobs, maxBytes: number) {
  const path = '/v1/audio/jobs/:id';
  return [
    route({
      method: 'post',
      path: '/v1/audio/jobs',
      summary: 'Starts the transcription of a long recording',
      upload: { as: 'form', maxBytes, folder: jobs.uploads.path, remedy: 'Split the recording.' },
      schema: fileSchema,
      reply: transcriptionJob,
      handle: ({ body, request, owner }) => jobs.add(owner, KIND, transcribeOptions(body), request.file!.filename),
    }),
    route({
      method: 'get',
      path,
      summary: "A job's progress, and then its transcript",
      schema: z.object({ format: z.enum(['json', ...SUBTITLE_FORMATS]).default('json') }),
      reply: transcriptionJob,
      otherReplies: ['text/plain', 'text/vtt'],
      async handle(call) {
        const job = await askedJob<Transcript>(jobs, KIND, call);
        const { format } = call.body;
        if (format === 'json') return job;
        if (job.result) return plainReply(format, subtitles(job.result.segments, format));
        throw new BolchalError('invalid_input', `The job is ${job.status}. Ask for subtitles once it is done.`);
      },
    }),
    ...endingRoutes(jobs, KIND, path, transcriptionJob),
  ];
}
