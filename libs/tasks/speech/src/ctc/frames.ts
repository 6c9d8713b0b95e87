/** What each of a model's outputs writes: letters, a space between words, or nothing for the blank. */
export type Alphabet = { readonly tokens: readonly string[]; readonly blank: number };

/** The negative log probability of each token. `foreign` is the log odds that the sound is not Hindi, if the model hears that. */
export type Frame = Float32Array & { foreign?: number };
export type Frames = readonly Frame[];

export function framesOf(logits: Float32Array, width: number): Frames {
  return Array.from({ length: logits.length / width }, (_, index) => {
    const row = logits.subarray(index * width, (index + 1) * width);
    let [greatest, total] = [-Infinity, 0];
    for (const logit of row) greatest = Math.max(greatest, logit);
    for (const logit of row) total += Math.exp(logit - greatest);
    const whole = greatest + Math.log(total);
    return row.map((logit) => whole - logit);
  });
}

export function likeliest(frame: Float32Array): number {
  let best = 0;
  for (let token = 1; token < frame.length; token++) if (frame[token]! < frame[best]!) best = token;
  return best;
}

/** Each word as its tokens, taking the likeliest in every frame. */
export function greedyWords(frames: Frames, { tokens }: Alphabet): number[][] {
  const words: number[][] = [[]];
  const path = frames.map(likeliest);
  for (const [index, token] of path.entries()) {
    if (token === path[index - 1] || !tokens[token]) continue;
    if (tokens[token] === ' ') words.push([]);
    else words.at(-1)!.push(token);
  }
  return words.filter((word) => word.length > 0);
}
