import type { Alphabet, Frames } from './frames';

/** `end` is the frame after the word's last letter; `confidence` the mean probability of its letters. */
export type Placed = { readonly start: number; readonly end: number; readonly confidence: number };

/** The state of each frame on the likeliest path: odd states are the letters, and even ones the gaps around them. */
function bestPath(frames: Frames, letters: readonly number[], { tokens, blank }: Alphabet): Int32Array {
  const space = tokens.indexOf(' ');
  const states = 2 * letters.length + 1;
  const moves = new Uint8Array(frames.length * states);
  const costs = new Float64Array(states).fill(Infinity, 1);
  for (const [time, frame] of frames.entries()) {
    const gap = Math.min(frame[blank]!, frame[space]!);
    for (let state = Math.min(states - 1, 2 * time + 1); state >= 0; state--) {
      const letter = state % 2 ? letters[state >> 1]! : undefined;
      let move = state > 0 && costs[state - 1]! < costs[state]! ? 1 : 0;
      const canSkip = letter !== undefined && state > 1 && letter !== letters[(state >> 1) - 1];
      if (canSkip && costs[state - 2]! < costs[state - move]!) move = 2;
      costs[state] = costs[state - move]! + (letter === undefined ? gap : frame[letter]!);
      moves[time * states + state] = move;
    }
  }
  const path = new Int32Array(frames.length);
  let state = costs.at(-2)! < costs.at(-1)! ? states - 2 : states - 1;
  for (let time = frames.length - 1; time >= 0; state -= moves[time-- * states + state]!) path[time] = state;
  return path;
}

/** Finds when each of the decoded words was said. */
export function placeWords(frames: Frames, words: readonly (readonly number[])[], alphabet: Alphabet): Placed[] {
  const space = alphabet.tokens.indexOf(' ');
  const letters = words.flatMap((word) => [space, ...word]).slice(1);
  const found = letters.map(() => ({ start: frames.length, end: 0, probability: 0 }));
  for (const [time, state] of bestPath(frames, letters, alphabet).entries()) {
    if (state % 2 === 0) continue;
    const { start, probability } = found[state >> 1]!;
    const here = Math.exp(-frames[time]![letters[state >> 1]!]!);
    found[state >> 1] = { start: Math.min(start, time), end: time + 1, probability: Math.max(probability, here) };
  }
  let next = 0;
  return words.map(({ length }) => {
    const own = found.slice(next, (next += length + 1) - 1);
    const confidence = own.reduce((sum, { probability }) => sum + probability, 0) / length;
    return { start: own[0]!.start, end: own.at(-1)!.end, confidence };
  });
}
