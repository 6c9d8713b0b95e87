import { PassThrough } from 'node:stream';
import { subtitles, type Segment, type TranscribeOptions } from '@bolchal/nlp';
import { textAfter } from '@bolchal/nlp/apps';
import { failureOf, openAiError, route, StreamedReply, type Route } from '@bolchal/server';
import { z } from 'zod';
import { fileFields, optionsOf, TO_JOBS, type Speech } from './fields';
import { verboseJson } from './openai-shapes';

const granularity = z.enum(['word', 'segment']);
const schema = z.object({
  ...fileFields,
  prompt: z.string().optional().describe('Its words are listened for, as hot words are.'),
  response_format: z.enum(['json', 'text', 'srt', 'vtt', 'verbose_json']).default('json'),
  stream: z.stringbool().optional(),
  timestamp_granularities: z.union([z.array(granularity), granularity]).default('segment'),
});

export const plainReply = (format: string, text: string): StreamedReply =>
  new StreamedReply(format === 'vtt' ? 'text/vtt' : 'text/plain', () => [text]);

/** The stream opens with its first words, so that a file that cannot be read still gets its own status. */
async function streamed({ nlp }: Speech, audio: Buffer, options: TranscribeOptions): Promise<StreamedReply> {
  const events = new PassThrough({ encoding: 'utf8' });
  const send = (event: unknown): boolean => events.write(`data: ${JSON.stringify(event)}\n\n`);
  let previous: Segment | undefined;
  await new Promise<void>((begin, refuse) => {
    function onSegment(segment: Segment): void {
      send({ type: 'transcript.text.delta', delta: textAfter(previous, segment) });
      previous = segment;
      begin();
    }
    void nlp
      .transcribe(audio, { ...options, onSegment })
      .then(
        ({ text }) => send({ type: 'transcript.text.done', text }),
        (error: unknown) => (previous ? send(openAiError(failureOf(error))) : refuse(error)),
      )
      .then(() => (events.end(), begin()));
  });
  return new StreamedReply('text/event-stream', () => events);
}

export function openAiRoutes(speech: Speech): Route[] {
  const started = Math.floor(Date.now() / 1000);
  return [
    route({
      method: 'post',
      path: '/v1/audio/transcriptions',
      summary: 'Speech to text, for OpenAI clients',
      upload: { as: 'form', maxBytes: speech.maxUploadBytes, remedy: TO_JOBS },
      schema,
      errorBody: openAiError,
      async handle({ body, request, signal }) {
        const { prompt, response_format: format } = body;
        const asked = optionsOf(body);
        const options = { ...asked, hotWords: [...(asked.hotWords ?? []), ...(prompt ? [prompt] : [])], signal };
        if (body.stream) return streamed(speech, request.file!.buffer, options);
        const transcript = await speech.nlp.transcribe(request.file!.buffer, options);
        if (format === 'json') return { text: transcript.text };
        if (format === 'verbose_json') return verboseJson(transcript, [body.timestamp_granularities].flat());
        return plainReply(format, format === 'text' ? `${transcript.text}\n` : subtitles(transcript.segments, format));
      },
    }),
    route({
      method: 'get',
      path: '/v1/models',
      summary: 'The installed speech models, for OpenAI clients',
      schema: z.object({}),
      errorBody: openAiError,
      async handle() {
        const models = await speech.nlp.speechModels();
        const data = models.map(({ name, languages }) => ({
          id: name,
          object: 'model',
          created: started,
          owned_by: 'bolchal',
          languages,
        }));
        return { object: 'list', data };
      },
    }),
  ];
}
