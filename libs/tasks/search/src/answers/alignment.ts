import { dot } from '@bolchal/sequence';
import { z } from 'zod';

const layerSchema = z.object({ weights: z.array(z.array(z.number())), biases: z.array(z.number()) });
export const layersSchema = z.record(z.enum(['asked', 'said', 'hidden', 'output']), layerSchema);
export type Layers = z.infer<typeof layersSchema>;
type Layer = z.infer<typeof layerSchema>;

/** Its vectors have length 1, and the words' `weight`s add up to 1 in a sentence. */
export type AlignedWord = {
  readonly inContext: Float32Array;
  readonly alone: Float32Array;
  /** Its embedding as a text of its own. */
  readonly meaning: readonly number[];
  readonly traits: readonly number[];
  readonly weight: number;
  readonly letterPairs: ReadonlySet<string>;
};
export type Sentence = { readonly words: readonly AlignedWord[]; readonly meaning: readonly number[] };
/** A word's likeness to its nearest counterpart (in context, alone, in spelling, in meaning), and to the other text. */
type Match = number[];

const linear = ({ weights, biases }: Layer, inputs: readonly number[]): number[] =>
  weights.map((own, unit) => dot(own, inputs) + biases[unit]!);
const rectified = (layer: Layer, inputs: readonly number[]): number[] =>
  linear(layer, inputs).map((value) => Math.max(value, 0));
export const centred = (likeness: number): number => 4 * likeness - 2;

function spellingLikeness({ letterPairs: left }: AlignedWord, { letterPairs: right }: AlignedWord): number {
  let common = 0;
  for (const pair of left) if (right.has(pair)) common++;
  return (2 * common) / (left.size + right.size);
}

function raise(match: Match, other: Match): void {
  other.forEach((likeness, kind) => (match[kind] = Math.max(match[kind]!, likeness)));
}

const unaligned = ({ words }: Sentence, other: Sentence): Match[] =>
  words.map(({ meaning }) => [0, 0, 0, 0, Math.max(dot(meaning, other.meaning), 0)]);

function align(question: Sentence, sentence: Sentence): { found: Match[]; covered: Match[] } {
  const found = unaligned(question, sentence);
  const covered = unaligned(sentence, question);
  question.words.forEach((asked, row) =>
    sentence.words.forEach((said, column) => {
      const match: Match = [
        dot(asked.inContext, said.inContext),
        dot(asked.alone, said.alone),
        spellingLikeness(asked, said),
        dot(asked.meaning, said.meaning),
      ];
      raise(found[row]!, match);
      raise(covered[column]!, match);
    }),
  );
  return { found, covered };
}

/** Each unit's weighted mean over the words, and then its greatest value. */
function pool(layer: Layer, { words }: Sentence, matches: (word: number) => number[]): number[] {
  const means = layer.biases.map(() => 0);
  const peaks = [...means];
  words.forEach(({ traits, weight }, word) =>
    rectified(layer, [...matches(word).map(centred), ...traits]).forEach((value, unit) => {
      means[unit]! += weight * value;
      peaks[unit] = Math.max(peaks[unit]!, value);
    }),
  );
  return [...means, ...peaks];
}

/**
 * For each sentence, the log of the odds that its passage answers the question. A near miss shows as a word that
 * matters on one side and has no counterpart on the other. tools/train/recipes/answers/network.py trains this.
 */
export function sentenceLogits(layers: Layers, question: Sentence, passage: readonly Sentence[]): number[] {
  const alignments = passage.map((sentence) => align(question, sentence));
  const anywhere = alignments[0]!.found.map((match) => [...match]);
  for (const { found } of alignments) found.forEach((match, word) => raise(anywhere[word]!, match));
  const cosines = passage.map(({ meaning }) => centred(dot(meaning, question.meaning)));
  return alignments.map(({ found, covered }, at) => {
    const evidence = [
      ...pool(layers.asked, question, (word) => [...found[word]!, ...anywhere[word]!]),
      ...pool(layers.said, passage[at]!, (word) => covered[word]!),
      cosines[at]!,
      Math.max(...cosines),
    ];
    return linear(layers.output, rectified(layers.hidden, evidence))[0]!;
  });
}
