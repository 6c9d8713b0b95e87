import { deflateSync } from 'node:zlib';
import type { Segment, Transcript } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';
import type { Diarized, Turn, Verbose, VerboseSegment } from './openai-schemas';

/** Our models have no tokens or temperature to report. A segment that is there at all was judged to be speech. */
function toVerboseSegment({ start, end, text, confidence, channel }: Segment, id: number): VerboseSegment {
  return {
    id,
    seek: Math.round(start * 100),
    start,
    end,
    text,
    channel,
    tokens: [],
    temperature: 0,
    avg_logprob: confidence === undefined ? 0 : Math.log(Math.max(confidence, 1e-6)),
    compression_ratio: Buffer.byteLength(text) / deflateSync(text).length,
    no_speech_prob: 0,
  };
}

/** A stretch in another language than the recording's has no word times, and is given whole. */
const timedWords = (segment: Segment): Segment['words'] => segment.words ?? (segment.language ? [segment] : undefined);

export function verboseJson({ segments, language, ...whole }: Transcript, granularities: readonly string[]): Verbose {
  const words = granularities.includes('word') ? segments.flatMap(timedWords) : undefined;
  if (words?.includes(undefined)) {
    throw new BolchalError('invalid_input', `The model "${whole.model}" does not time its words. Ask for segments.`);
  }
  return {
    ...whole,
    // OpenAI gives the language's name.
    language: new Intl.DisplayNames('en', { type: 'language' }).of(language)!.toLowerCase(),
    segments: granularities.includes('segment') ? segments.map(toVerboseSegment) : undefined,
    words: words?.map((word) => ({ word: word!.text, start: word!.start, end: word!.end })),
  };
}

// Both channels of a recording that is not a call hold the same speech, give or take this.
const SAME_MOMENT_SECONDS = 0.3;

/** Adds a segment to `turns` and gives its turn, unless it repeats another channel. Channel 1 is speaker A. */
export function addTurn(turns: Turn[], { start, end, text, channel = 1 }: Segment): Turn | undefined {
  const last = turns.at(-1);
  if (last?.text === text && start - last.start < SAME_MOMENT_SECONDS) return undefined;
  const speaker = String.fromCharCode('A'.charCodeAt(0) + channel - 1);
  turns.push({ type: 'transcript.text.segment', id: `seg_${turns.length}`, start, end, text, speaker });
  return turns.at(-1);
}

export function diarizedJson({ segments, duration }: Transcript): Diarized {
  const turns: Turn[] = [];
  for (const segment of segments) addTurn(turns, segment);
  return { task: 'transcribe', duration, text: turns.map(({ text }) => text).join(' '), segments: turns };
}
