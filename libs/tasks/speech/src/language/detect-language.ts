import { RATE } from '@bolchal/audio';
import { BolchalError } from '@bolchal/text';
import type { CtcEngine } from '../ctc/ctc-engine';
import type { Piece } from '../cutter';
import { languageName, LARGE } from '../models/catalogue';
import { FEWEST_LETTERS, isForeign, isSurelyHindi, type Evidence, type HindiJudge } from './hindi-judge';
import { isOtherIndian, sureLanguage, type Languages } from './named-language';
import { splitAtPauses } from './stretches';

/** What the large model made of the first window of speech, and all of the recording's pieces again. */
export type FirstWindow = { readonly languages: Languages; weigh(): Evidence[]; readonly pieces: AsyncIterable<Piece> };

export type Listeners = {
  readonly hindi: CtcEngine;
  readonly judge: HindiJudge;
  /** The large model. It hears the start of every recording, since a language close to Hindi can pass the judge. */
  readonly large?: (pieces: AsyncIterable<Piece>) => Promise<FirstWindow>;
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

const NAME_IT = 'Otherwise, give its language.';

function refusal(remedy: string): BolchalError {
  const problem = 'The speech does not sound like Hindi. If it is, give the language "hi".';
  return new BolchalError('invalid_input', `${problem} ${remedy}`);
}

function chooseLanguage(stretches: readonly Evidence[], languages?: Languages): string {
  const isNeighbour = languages !== undefined && isOtherIndian(languages);
  if (!isNeighbour && soundsHindi(stretches)) return 'hi';
  const named = languages && sureLanguage(languages);
  if (named) return named;
  const [likeliest] = languages?.keys() ?? [];
  if (!isNeighbour && (likeliest === 'hi' || !isForeign(total(stretches), 'recording'))) return 'hi';
  throw refusal(languages ? NAME_IT : `For English, run "bolchal models pull ${LARGE}".`);
}

/** The large model's decoder takes Punjabi and Marathi for doubtful Hindi, and Malayalam for Tamil. */
function chooseWithLarge(stretches: readonly Evidence[], { languages, weigh }: FirstWindow): string {
  const language = chooseLanguage(stretches, languages);
  if (language !== 'hi' && language !== 'en') {
    throw refusal(`It sounds like ${languageName(language)} ("${language}") or a language close to it. ${NAME_IT}`);
  }
  if (sureLanguage(languages)) return language;
  const window = weigh();
  const heard = total(window);
  if (hindiLetters(window) < HINDI_SHARE * heard.letters && isForeign(heard, 'recording')) throw refusal(NAME_IT);
  return language;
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
    const window = await large(again());
    return { language: chooseWithLarge(stretches, window), pieces: window.pieces };
  }
  const languages = soundsHindi(stretches) ? undefined : await whisper?.(joined(first));
  return { language: chooseLanguage(stretches, languages), pieces: again() };
}
