import { RATE } from '@bolchal/audio';
import { BolchalError } from '@bolchal/text';
import type { CtcEngine } from './ctc/ctc-engine';
import { Readability } from './ctc/readability';
import type { Piece } from './cutter';
import type { WhisperEngine } from './whisper/whisper-engine';

// Doubts of the Hindi model: below the first it is surely hearing Hindi, and above the second evidently not.
// Chosen on noisy telephone copies of the unheard speakers, and on synthetic speech in other languages.
const [SURELY_HINDI, NOT_HINDI] = [1.8, 2.45];
// A few letters can be doubtful in any language.
const [FEWEST_LETTERS, ENOUGH_LETTERS, MOST_LETTERS] = [12, 40, 400];
const WHISPER_SAMPLES = 30 * RATE;
const LEAST_PROBABILITY = 0.3;

function joined(pieces: readonly Piece[]): Float32Array {
  const parts = pieces.flatMap(({ samples }) => (samples ? new Uint8Array(samples.buffer) : []));
  return new Float32Array(new Uint8Array(Buffer.concat(parts)).buffer).slice(0, WHISPER_SAMPLES);
}

async function languageOf(
  pieces: readonly Piece[],
  heard: Readability,
  whisper?: () => Promise<WhisperEngine>,
): Promise<string> {
  if (heard.letters < FEWEST_LETTERS || heard.doubt < SURELY_HINDI) return 'hi';
  const { language, probability = 0 } = whisper ? await (await whisper()).detect(joined(pieces)) : {};
  // Spoken, the two are one language.
  if (language === 'hi' || language === 'ur') return 'hi';
  if (language && probability >= (heard.doubt < NOT_HINDI ? 1 - LEAST_PROBABILITY : LEAST_PROBABILITY)) return language;
  if (heard.doubt < NOT_HINDI) return 'hi';
  const remedy = whisper
    ? 'Name its language.'
    : 'For other languages, run "bolchal models pull whisper-large-v3-turbo".';
  throw new BolchalError(
    'invalid_input',
    `The speech does not sound like Hindi. If it is, give the language "hi". ${remedy}`,
  );
}

/** Listens to the start of a recording. Gives its language, and all of its pieces again. */
export async function detectLanguage(
  pieces: AsyncIterable<Piece>,
  hindi: CtcEngine,
  whisper?: () => Promise<WhisperEngine>,
): Promise<{ language: string; pieces: AsyncIterable<Piece> }> {
  const rest = pieces[Symbol.asyncIterator]();
  const heard = new Readability(hindi);
  const first: Piece[] = [];
  const isEnough = (): boolean => heard.letters >= (heard.doubt < SURELY_HINDI ? ENOUGH_LETTERS : MOST_LETTERS);
  while (!isEnough()) {
    const { done, value: piece } = await rest.next();
    if (done) break;
    // Noise is not kept, however long it goes on.
    first.push((await heard.add(piece)) ? piece : { channel: piece.channel, start: piece.start, end: piece.end });
  }
  async function* again(): AsyncIterable<Piece> {
    while (first.length) yield first.shift()!;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { language: await languageOf(first, heard, whisper), pieces: again() };
}
