import { BolchalError, normalize, sentences, words } from '@bolchal/text';
import { trainKneserNey } from './kneser-ney';
import { decodeNgrams, encodeNgrams } from './ngram-bytes';
import type { NgramModel } from './ngram-model';

/** `unknown` is the share of words that the model has never seen. Each counts as one and the same rare word. */
export type Perplexity = { perplexity: number; words: number; unknown: number };

const HEADER = 'bolchal-ngrams 1';
const MOST_WORDS = 5_000_000;

function* sentenceWords(texts: Iterable<string>): Iterable<string[]> {
  for (const text of texts) {
    for (const sentence of sentences(normalize(text).toLowerCase())) {
      const own = words(sentence.text).map((word) => word.text);
      if (own.length) yield own;
    }
  }
}

/** A Kneser-Ney model of the words of a user's texts. */
export class LanguageModel {
  private readonly tokens: ReadonlyMap<string, number>;
  readonly unknownToken: number;

  private constructor(
    readonly vocabulary: readonly string[],
    readonly ngrams: NgramModel,
  ) {
    this.tokens = new Map(vocabulary.map((word, index) => [word, index + 1]));
    this.unknownToken = vocabulary.length + 1;
  }

  static train(texts: Iterable<string>, { order = 3 }: { order?: number } = {}): LanguageModel {
    if (!Number.isInteger(order) || order < 1 || order > 5) {
      throw new BolchalError('invalid_input', `The order must be a whole number from 1 to 5, not ${order}.`);
    }
    const tokens = new Map<string, number>();
    const sequences: number[][] = [];
    let count = 0;
    for (const own of sentenceWords(texts)) {
      if ((count += own.length) > MOST_WORDS) {
        throw new BolchalError(
          'too_large',
          `The texts are over the limit of ${MOST_WORDS.toLocaleString('en')} words. Give a sample.`,
        );
      }
      sequences.push(own.map((word) => tokens.get(word) ?? tokens.set(word, tokens.size + 1).size));
    }
    if (!count) throw new BolchalError('invalid_input', 'The texts hold no words. Give some sentences.');
    return new LanguageModel([...tokens.keys()], trainKneserNey(sequences, { order, size: tokens.size + 2 }));
  }

  static fromBytes(bytes: Uint8Array): LanguageModel {
    const end = bytes.indexOf(0);
    const [header, size, ...vocabulary] = new TextDecoder().decode(bytes.subarray(0, Math.max(end, 0))).split('\n');
    if (header !== HEADER || Number(size) !== bytes.length - end - 1) {
      throw new BolchalError('bad_model', 'This is not a whole n-gram model. Make one with: bolchal ngrams train');
    }
    return new LanguageModel(vocabulary, decodeNgrams(bytes.subarray(end + 1)));
  }

  toBytes(): Uint8Array {
    const ngrams = encodeNgrams(this.ngrams);
    return Buffer.concat([Buffer.from(`${[HEADER, ngrams.length, ...this.vocabulary].join('\n')}\0`), ngrams]);
  }

  /** Over every word and every end of a sentence. Lower is more like the training texts. */
  perplexity(texts: string | Iterable<string>): Perplexity {
    let [cost, count, ends, unknown] = [0, 0, 0, 0];
    for (const own of sentenceWords(typeof texts === 'string' ? [texts] : texts)) {
      const tokens = own.map((word) => this.tokens.get(word) ?? this.unknownToken);
      cost += this.ngrams.cost(tokens);
      unknown += tokens.filter((token) => token === this.unknownToken).length;
      [count, ends] = [count + own.length, ends + 1];
    }
    if (!count) throw new BolchalError('invalid_input', 'The texts hold no words. Give some sentences.');
    return { perplexity: Math.exp(cost / (count + ends)), words: count, unknown: unknown / count };
  }
}
