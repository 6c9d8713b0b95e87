import { encoderWords, type Branch, type Embedder, type Encoder, type EncoderWord } from '@bolchal/encoder';
import { openModelFolder } from '@bolchal/runtime';
import { dot, roundScore, sigmoid, softmax } from '@bolchal/sequence';
import { sentences, type Span } from '@bolchal/text';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { TextModels } from '../terms';
import { centred, layersSchema, sentenceLogits, type Layers, type Sentence } from './alignment';
import { letterPairs, spellingKeys } from './spelling-keys';

type Readers = Pick<TextModels, 'transliterate'> & { readonly encoder: Encoder; readonly embedder: Embedder };
/** The sentence that answers, and the chance that its passage does. */
export type Verdict = Span & { score: number };

const settingsSchema = z.object({ trunk: z.string(), traits: z.int(), threshold: z.number() });
// Aligning takes the product of the two lengths, and a longer text is no question.
const MOST_QUESTION_WORDS = 100;
const MOST_SENTENCES_ALIGNED = 12;
// About 50 MB, and 25 MB for the embeddings of distinct words.
const MOST_WORDS_KEPT = 12_000;
const MOST_DISTINCT_WORDS_KEPT = 8000;
// A word that is like its whole sentence matters more.
const CENTRALITY_WEIGHT = 4;

const isQuestion = ({ text }: Span): boolean => /\?[^\p{L}\p{N}]*$/u.test(text);

/** People type a question with closing marks or without, and it is the same question. */
export function bareQuestion(text: string): string {
  return text.slice(0, encoderWords(text).findLast(({ form }) => /[\p{L}\p{N}]/u.test(form))?.end);
}

function normalized(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

/** Judges whether a passage answers a question, in any mix of Hindi, Hinglish and English. */
export class AnswerCheck {
  private readonly known = new LRUCache<string, Sentence>({
    maxSize: MOST_WORDS_KEPT,
    sizeCalculation: ({ words }) => words.length + 1,
    fetchMethod: (text) => this.read(text),
    ignoreFetchAbort: true,
  });

  private readonly wordMeanings = new LRUCache<string, number[], EncoderWord>({
    max: MOST_DISTINCT_WORDS_KEPT,
    fetchMethod: async (_form, _stale, { context: word }) => {
      const { encoder, embedder } = this.readers;
      return embedder.vector(await encoder.read([word], [embedder.branch]));
    },
    ignoreFetchAbort: true,
  });

  private constructor(
    private readonly branch: Branch,
    private readonly layers: Layers,
    private readonly settings: { traits: number; threshold: number },
    private readonly readers: Readers,
  ) {}

  static async open(path: string, readers: Readers): Promise<AnswerCheck> {
    const folder = await openModelFolder(path, settingsSchema);
    const layers = layersSchema.parse(JSON.parse(String(await folder.read('layers.json'))));
    return new AnswerCheck(await readers.encoder.branch(folder, true), layers, folder.settings, readers);
  }

  /** For each passage, its answer, or nothing if it has none. */
  async judge(question: string, passages: readonly string[]): Promise<(Verdict | undefined)[]> {
    if (encoderWords(question).length > MOST_QUESTION_WORDS) return passages.map(() => undefined);
    const asked = await this.read(bareQuestion(question));
    const verdicts = await Promise.all(passages.map((passage) => this.judgePassage(asked, passage)));
    return verdicts.map((verdict) => (verdict && verdict.score >= this.settings.threshold ? verdict : undefined));
  }

  private async judgePassage(asked: Sentence, passage: string): Promise<Verdict | undefined> {
    const spans = sentences(passage).filter(({ text }) => encoderWords(text).length);
    if (!spans.length) return undefined;
    const read = await Promise.all(spans.map(({ text }) => this.known.forceFetch(text)));
    const likeness = read.map(({ meaning }) => dot(meaning, asked.meaning));
    const nearest = [...read.keys()].sort((left, right) => likeness[right]! - likeness[left]!);
    const aligned = nearest.slice(0, MOST_SENTENCES_ALIGNED);
    const logits = sentenceLogits(
      this.layers,
      asked,
      aligned.map((place) => read[place]!),
    );
    const greatest = Math.max(...logits);
    const best = aligned[logits.indexOf(greatest)]!;
    return { ...spans[answerPlace(spans, best, likeness)]!, score: roundScore(sigmoid(greatest)) };
  }

  private async read(text: string): Promise<Sentence> {
    const { encoder, embedder } = this.readers;
    const words = encoderWords(text);
    const [reading, keys, meanings] = await Promise.all([
      encoder.read(words, [this.branch, embedder.branch]),
      spellingKeys(words, this.readers),
      Promise.all(words.map((word) => this.wordMeanings.forceFetch(word.form, { context: word }))),
    ]);
    const outputs = reading.byWord(this.branch);
    const traits = outputs.map((values) => Array.from(values.subarray(-this.settings.traits), Math.tanh));
    const meaning = embedder.vector(reading);
    const centralities = meanings.map((own) => dot(own, meaning));
    const weights = softmax(traits.map(([importance], at) => 2 * importance! + CENTRALITY_WEIGHT * centralities[at]!));
    return {
      meaning,
      words: outputs.map((values, at) => {
        const width = (values.length - this.settings.traits) / 2;
        return {
          alone: normalized(values.subarray(0, width)),
          inContext: normalized(values.subarray(width, 2 * width)),
          meaning: meanings[at]!,
          traits: [...traits[at]!, centred(centralities[at]!)],
          weight: weights[at]!,
          letterPairs: letterPairs(keys[at]!),
        };
      }),
    };
  }
}

/** A FAQ matches by its question, which answers nothing: the answer is the aptest of the statements that follow it. */
function answerPlace(spans: readonly Span[], best: number, likeness: readonly number[]): number {
  const first = spans.findIndex((span, place) => place >= best && !isQuestion(span));
  if (first === best) return best;
  const next = spans.findIndex((span, place) => place > first && isQuestion(span));
  const stated = [...spans.keys()].filter((place) => !isQuestion(spans[place]!));
  const candidates = first < 0 ? stated : stated.filter((place) => place >= first && (next < 0 || place < next));
  return candidates.sort((left, right) => likeness[right]! - likeness[left]!)[0] ?? best;
}
