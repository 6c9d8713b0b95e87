/** Stands for speech on which the decoder only looped. */
export const UNCLEAR = '[unclear]';
export const LOOP = /(\D{2,60}?)\1{5}/;

// Indic scripts take a token for most bytes. The decoder has room for 448.
const TOKENS_A_SECOND = 32;
const FEWEST_TOKENS = 24;
const MOST_TOKENS = 440;

export const mostTokens = (seconds: number): number =>
  Math.min(MOST_TOKENS, Math.ceil(FEWEST_TOKENS + seconds * TOKENS_A_SECOND));
