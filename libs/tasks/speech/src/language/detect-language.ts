import { RATE } from '@bolchal/audio';
import { BolchalError } from '@bolchal/text';
import type { CtcEngine } from '../ctc/ctc-engine';
import type { Piece } from '../cutter';
import { LARGE } from '../models/catalogue';
import { FEWEST_LETTERS, isForeign, isSurelyHindi, type Evidence, type HindiJudge } from './hindi-judge';
import { isOtherIndian, sureLanguage, type Languages } from './named-language';
import { splitAtPauses } from './stretches';

export type Listeners = {
  readonly hindi: CtcEngine;
  readonly judge: HindiJudge;
  /** The large model. It hears the start of every recording, since a language close to Hindi can pass the judge. */
  readonly large?: (pieces: AsyncIterable<Piece>) => Promise<{ languages: Languages; pieces: AsyncIterable<Piece> }>;
  /** Another Whisper, which may be small and unreliable. It is asked only about speech that the judge doubts. */
  readonly whisper?: (samples: Float32Array) => Promise<Languages>;
};

// With this much sure Hindi, it is a Hindi recording, whatever else is in it.
const ENOUGH_HINDI_LETTERS = 40;
const MOST_LETTERS = 400;
// A shorter recording is Hindi if this share of it surely is.
const HINDI_SHARE = 0.25;
const WHISPER_SAMPLES = 30 * RATE;

function joined(pieces: readonly Piece[]): Float32Array {
  const parts = pieces.flatMap(({ samples }) => (samples ? new Uint8Array(samples.buffer) : []));
  return new Float32Array(new Uint8Array(Buffer.concat(parts)).buffer).slice(0, WHISPER_SAMPLES);
}

function total(stretches: readonly Evidence[]): Evidence {
  const sum = (key: keyof Evidence): number => stretches.reduce((all, evidence) => all + evidence[key], 0);
  return { letters: sum('letters'), doubt: sum('doubt') };
}

const hindiLetters = (stretches: readonly Evidence[]): number => total(stretches.filter(isSurelyHindi)).letters;

const soundsHindi = (stretches: readonly Evidence[]): boolean =>
  hindiLetters(stretches) >= Math.min(ENOUGH_HINDI_LETTERS, HINDI_SHARE * total(stretches).letters);

function chooseLanguage(stretches: readonly Evidence[], languages?: Languages): string {
  const isNeighbour = languages !== undefined && isOtherIndian(languages);
  if (!isNeighbour && soundsHindi(stretches)) return 'hi';
  const named = languages && sureLanguage(languages);
  if (named) return named;
  const [likeliest] = languages?.keys() ?? [];
  if (!isNeighbour && (likeliest === 'hi' || !isForeign(total(stretches), 'recording'))) return 'hi';
  const remedy = languages ? 'Otherwise, name its language.' : `For English, run "bolchal models pull ${LARGE}".`;
  const problem = 'The speech does not sound like Hindi. If it is, give the language "hi".';
  throw new BolchalError('invalid_input', `${problem} ${remedy}`);
}

/** Listens to the start of a recording. Gives its language, and all of its pieces again. */
export async function detectLanguage(
  pieces: AsyncIterable<Piece>,
  { hindi, judge, large, whisper }: Listeners,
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
  if (large && total(stretches).letters >= FEWEST_LETTERS) {
    const { languages, pieces: all } = await large(again());
    return { language: chooseLanguage(stretches, languages), pieces: all };
  }
  const languages = soundsHindi(stretches) ? undefined : await whisper?.(joined(first));
  return { language: chooseLanguage(stretches, languages), pieces: again() };
}
