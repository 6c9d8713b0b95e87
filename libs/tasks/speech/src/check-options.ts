import { BolchalError, oneOf } from '@bolchal/text';
import type { TranscribeOptions } from './transcript';

const MOST_HOT_CHARACTERS = 20_000;

/** The options, with a language tag such as `hi-IN` cut to its language. */
export function checked<Options extends TranscribeOptions>(options: Options): Options {
  const { channels, decoder, script, hotWords = [], language } = options;
  if (channels !== undefined) oneOf('channel mode', channels, ['mix', 'separate']);
  if (decoder !== undefined) oneOf('decoder', decoder, ['beam', 'greedy']);
  if (script !== undefined) oneOf('script', script, ['Latn']);
  if (!Array.isArray(hotWords) || hotWords.some((word) => typeof word !== 'string')) {
    throw new BolchalError('invalid_input', 'Give the hot words as a list of strings.');
  }
  if (hotWords.join('').length > MOST_HOT_CHARACTERS || hotWords.some((name) => /[\p{L}\p{M}']{65}/u.test(name))) {
    const limits = `${MOST_HOT_CHARACTERS.toLocaleString('en')} characters in all, or 64 in one word`;
    throw new BolchalError('too_large', `The hot words are over the limit of ${limits}. Give fewer.`);
  }
  return { ...options, language: language?.toLowerCase().split(/[-_]/)[0] || undefined };
}
