import { PassThrough } from 'node:stream';
import { subtitles, type Bolchal, type Segment, type TranscribeOptions, type Transcript } from '@bolchal/nlp';
import { textAfter } from '@bolchal/nlp/apps';
import { toFailure, openAiError, route, StreamedReply } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { fileFields, transcribeOptions, TO_JOBS, type Speech } from './fields';
import { openAiModelRoutes } from './openai-model-routes';
import { diarizedSchema, verboseSchema, type Turn } from './openai-schemas';
import { addTurn, diarizedJson, verboseJson } from './openai-shapes';

// Each keyword is a field of its own.
const MOST_FIELDS = 1024;

/** A form's field that may be repeated. */
const repeated = <Item extends z.ZodType>(item: Item) => z.union([z.array(item), item]);
const schema = z.object({
  ...fileFields,
  languages: repeated(z.string()).default([]).describe('The languages that it may be in.'),
  keywords: repeated(z.string()).default([]).describe('Listened for, as hot words are.'),
  prompt: z.string().optional().describe('Its words are listened for, as hot words are.'),
  response_format: z.enum(['json', 'text', 'srt', 'vtt', 'verbose_json', 'diarized_json']).default('json'),
  known_speaker_names: repeated(z.string()).optional().describe('Refused: speakers are told by their channels.'),
  stream: z.stringbool().optional(),
  timestamp_granularities: repeated(z.enum(['word', 'segment'])).default('segment'),
});

type Transcribe = (onSegment?: (segment: Segment) => void) => Promise<Transcript>;

export const plainReply = (format: string, text: string): StreamedReply =>
  new StreamedReply(format === 'vtt' ? 'text/vtt' : 'text/plain', () => [text]);

/** Among several possible languages the detected one is taken, or the first if it is none of them. */
async function transcribeAmong(
  nlp: Bolchal,
  audio: Buffer,
  languages: readonly string[],
  options: TranscribeOptions,
): Promise<Transcript> {
  const asFirst = (): Promise<Transcript> =>
    nlp.transcribe(audio, { ...options, language: options.language || languages[0] });
  if (options.language || languages.length < 2) return asFirst();
  const unlisted = new Error('Another language was detected.');
  function onSegment(segment: Segment, chosen: Pick<Transcript, 'language' | 'model'>): unknown {
    if (!languages.some((tag) => tag.toLowerCase().split('-')[0] === chosen.language)) throw unlisted;
    return options.onSegment?.(segment, chosen);
  }
  return nlp.transcribe(audio, { ...options, onSegment }).catch((error: unknown) => {
    if (error !== unlisted) throw error;
    return asFirst();
  });
}

/** The stream opens with its first words, so that a file that cannot be read still gets its own status. */
async function streamed(transcribe: Transcribe, isDiarized: boolean): Promise<StreamedReply> {
  const events = new PassThrough({ encoding: 'utf8' });
  const send = (event: unknown): boolean => events.write(`data: ${JSON.stringify(event)}\n\n`);
  const turns: Turn[] = [];
  let previous: Segment | undefined;
  await new Promise<void>((begin, refuse) => {
    function onSegment(segment: Segment): void {
      const event = isDiarized
        ? addTurn(turns, segment)
        : { type: 'transcript.text.delta', delta: textAfter(previous, segment) };
      if (event) send(event);
      previous = segment;
      begin();
    }
    void transcribe(onSegment)
      .then(
        (whole) => send({ type: 'transcript.text.done', text: (isDiarized ? diarizedJson(whole) : whole).text }),
        (error: unknown) => (previous ? send(openAiError(toFailure(error))) : refuse(error)),
      )
      .then(() => (events.end(), begin()));
  });
  return new StreamedReply('text/event-stream', () => events);
}

export function openAiRoutes({ nlp, maxUploadBytes }: Speech) {
  const transcriptions = route({
    method: 'post',
    path: '/v1/audio/transcriptions',
    summary: 'Speech to text, for OpenAI clients',
    upload: { as: 'form', maxBytes: maxUploadBytes, maxFields: MOST_FIELDS, remedy: TO_JOBS },
    schema,
    reply: z.union([verboseSchema, diarizedSchema, z.object({ text: z.string() })]),
    otherReplies: ['text/plain', 'text/vtt', 'text/event-stream'],
    errorBody: openAiError,
    async handle({ body, request, signal }) {
      const { prompt, keywords, languages, response_format: format } = body;
      const isDiarized = format === 'diarized_json';
      if (isDiarized && body.known_speaker_names) {
        const problem = 'Speakers are told by their channels, and not by their voices.';
        throw new BolchalError('invalid_input', `${problem} Leave "known_speaker_names" out.`);
      }
      const asked = transcribeOptions(body);
      const options = {
        ...asked,
        channels: asked.channels ?? (isDiarized ? 'separate' : undefined),
        hotWords: [asked.hotWords ?? [], keywords, prompt || []].flat(),
        signal,
      };
      const transcribe: Transcribe = (onSegment) =>
        transcribeAmong(nlp, request.file!.buffer, [languages].flat(), { ...options, onSegment });
      if (body.stream) return streamed(transcribe, isDiarized);
      const transcript = await transcribe();
      if (isDiarized) return diarizedJson(transcript);
      if (format === 'json') return { text: transcript.text };
      if (format === 'verbose_json') return verboseJson(transcript, [body.timestamp_granularities].flat());
      return plainReply(format, format === 'text' ? `${transcript.text}\n` : subtitles(transcript.segments, format));
    },
  });
  return [transcriptions, ...openAiModelRoutes(nlp)];
}
