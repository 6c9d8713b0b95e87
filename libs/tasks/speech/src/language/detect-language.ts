import { RATE } from '@bolchal/audio';
import { BolchalError } from '@bolchal/text';
import type { CtcEngine } from '../ctc/ctc-engine';
import type { Piece } from '../cutter';
import type { Detector } from '../engine';
import { KNOWN_LANGUAGES, LARGE } from '../models/catalogue';
import { SURELY_ENGLISH } from '../whisper/limits';
import { isForeign, isSurelyHindi, type Evidence, type HindiJudge } from './hindi-judge';
import { splitAtPauses } from './stretches';

export type Listeners = {
  readonly hindi: CtcEngine;
  readonly judge: HindiJudge;
  readonly whisper?: Detector['detect'];
};

// With this much sure Hindi, it is a Hindi recording, whatever else is in it.
const ENOUGH_HINDI_LETTERS = 40;
const MOST_LETTERS = 400;
// A shorter recording is Hindi if this share of it surely is.
const HINDI_SHARE = 0.25;
const WHISPER_SAMPLES = 30 * RATE;
const LEAST_PROBABILITY = 0.3;

function joined(pieces: readonly Piece[]): Float32Array {
  const parts = pieces.flatMap(({ samples }) => (samples ? new Uint8Array(samples.buffer) : []));
  return new Float32Array(new Uint8Array(Buffer.concat(parts)).buffer).slice(0, WHISPER_SAMPLES);
}

function total(stretches: readonly Evidence[]): Evidence {
  const sum = (key: keyof Evidence): number => stretches.reduce((all, evidence) => all + evidence[key], 0);
  return { letters: sum('letters'), doubt: sum('doubt') };
}

const hindiLetters = (stretches: readonly Evidence[]): number => total(stretches.filter(isSurelyHindi)).letters;

async function chooseLanguage(
  pieces: readonly Piece[],
  stretches: readonly Evidence[],
  whisper: Listeners['whisper'],
): Promise<string> {
  const heard = total(stretches);
  if (hindiLetters(stretches) >= Math.min(ENOUGH_HINDI_LETTERS, HINDI_SHARE * heard.letters)) return 'hi';
  const { language = '', probability = 0 } = whisper ? await whisper(joined(pieces)) : {};
  // Spoken, the two are one language.
  if (language === 'hi' || language === 'ur') return 'hi';
  const isEvident = isForeign(heard, 'recording');
  const least = isEvident ? LEAST_PROBABILITY : 1 - LEAST_PROBABILITY;
  const isNamed = probability >= (language === 'en' ? SURELY_ENGLISH : least);
  if (isNamed && KNOWN_LANGUAGES.includes(language)) return language;
  if (!isEvident) return 'hi';
  const remedy = whisper ? 'Name its language.' : `For English, run "bolchal models pull ${LARGE}".`;
  const problem = 'The speech does not sound like Hindi. If it is, give the language "hi".';
  throw new BolchalError('invalid_input', `${problem} ${remedy}`);
}

/** Listens to the start of a recording. Gives its language, and all of its pieces again. */
export async function detectLanguage(
  pieces: AsyncIterable<Piece>,
  { hindi, judge, whisper }: Listeners,
): Promise<{ language: string; pieces: AsyncIterable<Piece> }> {
  const { alphabet } = hindi.model;
  const rest = pieces[Symbol.asyncIterator]();
  const first: Piece[] = [];
  const stretches: Evidence[] = [];
  while (hindiLetters(stretches) < ENOUGH_HINDI_LETTERS && total(stretches).letters < MOST_LETTERS) {
    const { done, value: piece } = await rest.next();
    if (done) break;
    const own = splitAtPauses(piece, await hindi.hear(piece), alphabet);
    stretches.push(...own.map(({ frames }) => judge.weigh(frames, alphabet)));
    // Noise is not kept, however long it goes on.
    first.push(own.length ? piece : { channel: piece.channel, start: piece.start, end: piece.end });
  }
  async function* again(): AsyncIterable<Piece> {
    while (first.length) yield first.shift()!;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { language: await chooseLanguage(first, stretches, whisper), pieces: again() };
}
