import { softmax } from '@bolchal/sequence';

export type Numbers = Float32Array | Float64Array;
type Parts = Record<'query' | 'key' | 'value' | 'head' | 'words', Numbers>;

export const WIDTH = 24;
const SCALE = WIDTH ** -0.5;

export const weightCount = (words: number, labels: number): number => WIDTH * (3 * WIDTH + labels + words);

/** Views of one array, in which each matrix has a row of `WIDTH` for each output. The words' rows come last. */
function splitWeights(all: Numbers, labels: number): Parts {
  const rows = (first: number, end?: number): Numbers => all.subarray(first * WIDTH, end && end * WIDTH);
  const [query, key, value] = [0, 1, 2].map((at) => rows(at * WIDTH, (at + 1) * WIDTH)) as [Numbers, Numbers, Numbers];
  return { query, key, value, head: rows(3 * WIDTH, 3 * WIDTH + labels), words: rows(3 * WIDTH + labels) };
}

const matrixRow = (matrix: Numbers, row: number): Numbers => matrix.subarray(row * WIDTH, (row + 1) * WIDTH);

function dotAt(matrix: Numbers, row: number, vector: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < WIDTH; at++) total += matrix[row * WIDTH + at]! * vector[at]!;
  return total;
}

/** Adds a multiple of one matrix's row to another's. A vector is its own row 0. */
function addRow(target: Numbers | number[], row: number, factor: number, source: ArrayLike<number>, from = 0): void {
  for (let at = 0; at < WIDTH; at++) target[row * WIDTH + at]! += factor * source[from * WIDTH + at]!;
}

const zeros = (): number[] => new Array<number>(WIDTH).fill(0);

function times(matrix: Numbers, vector: ArrayLike<number>): number[] {
  const product: number[] = [];
  for (let row = 0; row * WIDTH < matrix.length; row++) product.push(dotAt(matrix, row, vector));
  return product;
}

/** The backward pass of `times`: adds to the gradients of its matrix and of its vector. */
function timesBack(
  matrix: Numbers,
  vector: ArrayLike<number>,
  toProduct: number[],
  toMatrix: Numbers,
  toVector: number[],
): void {
  toProduct.forEach((gradient, row) => {
    addRow(toMatrix, row, gradient, vector);
    addRow(toVector, 0, gradient, matrix, row);
  });
}

const inner = (left: number[], right: number[]): number => left.reduce((sum, value, at) => sum + value * right[at]!, 0);

/** One head of self-attention with a residual connection, a mean over the words, and a linear layer. */
export function forward(weights: Numbers, labels: number, ids: readonly number[]) {
  const parts = splitWeights(weights, labels);
  const inputs = ids.map((id) => matrixRow(parts.words, id));
  const projected = (matrix: Numbers): number[][] => inputs.map((input) => times(matrix, input));
  const [queries, keys, values] = [projected(parts.query), projected(parts.key), projected(parts.value)];
  const attention = queries.map((query) => softmax(keys.map((key) => SCALE * inner(query, key))));
  const received = ids.map((_, word) => attention.reduce((sum, shares) => sum + shares[word]!, 0) / ids.length);
  const pooled = zeros();
  inputs.forEach((input, word) => {
    addRow(pooled, 0, 1 / ids.length, input);
    addRow(pooled, 0, received[word]!, values[word]!);
  });
  return { inputs, queries, keys, values, attention, received, pooled, logits: times(parts.head, pooled) };
}

/** Adds the gradient of the cross-entropy to `gradient`, which is laid out as the weights are, and gives the loss. */
export function backward(
  weights: Numbers,
  labels: number,
  ids: readonly number[],
  label: number,
  gradient: Numbers,
): number {
  const { inputs, queries, keys, values, attention, received, pooled, logits } = forward(weights, labels, ids);
  const [parts, to] = [splitWeights(weights, labels), splitWeights(gradient, labels)];
  const probabilities = softmax(logits);
  const toPooled = zeros();
  const toLogits = probabilities.map((probability, at) => probability - Number(at === label));
  timesBack(parts.head, pooled, toLogits, to.head, toPooled);

  const toShares = values.map((value) => inner(toPooled, value) / ids.length);
  const [toQueries, toKeys] = [ids.map(zeros), ids.map(zeros)];
  attention.forEach((shares, asker) => {
    const usual = inner(shares, toShares);
    shares.forEach((share, word) => {
      const toScore = SCALE * share * (toShares[word]! - usual);
      addRow(toQueries[asker]!, 0, toScore, keys[word]!);
      addRow(toKeys[word]!, 0, toScore, queries[asker]!);
    });
  });
  inputs.forEach((input, word) => {
    const toInput = toPooled.map((each) => each / ids.length);
    const toValue = toPooled.map((each) => each * received[word]!);
    timesBack(parts.query, input, toQueries[word]!, to.query, toInput);
    timesBack(parts.key, input, toKeys[word]!, to.key, toInput);
    timesBack(parts.value, input, toValue, to.value, toInput);
    addRow(to.words, ids[word]!, 1, toInput);
  });
  return -Math.log(probabilities[label]!);
}
