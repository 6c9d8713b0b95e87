import { BOUNDARY, COST_STEP, NgramModel } from './ngram-model';

export type KneserNeyOptions = {
  readonly order: number;
  /** Tokens run from 1 to `size - 1`. One that never occurs still gets a probability. */
  readonly size: number;
  /** An n-gram goes if it adds less than this to the log likelihood of the training sequences. */
  readonly prune?: number;
};

class Gram {
  children: Map<number, Gram> | undefined;
  count = 0;
  /** How many different tokens came before it. */
  contexts = 0;
  probability = 0;
  backoff = 1;
  isKept = false;

  constructor(
    readonly token: number,
    readonly parent?: Gram,
    readonly shorter?: Gram,
  ) {}
}

/** The n-grams of each length, from the empty one up. */
function countGrams(sequences: Iterable<readonly number[]>, { order, size }: KneserNeyOptions): Gram[][] {
  const root = new Gram(BOUNDARY);
  const levels: Gram[][] = [[root], ...Array.from({ length: order }, () => [])];
  function extend(parent: Gram, token: number, shorter: Gram, length: number): Gram {
    let gram = (parent.children ??= new Map()).get(token);
    if (gram) return gram;
    parent.children.set(token, (gram = new Gram(token, parent, shorter)));
    levels[length]!.push(gram);
    shorter.contexts++;
    return gram;
  }
  for (let token = 0; token < size; token++) extend(root, token, root, 1);
  for (const sequence of sequences) {
    let ending = [root, levels[1]![BOUNDARY]!];
    for (const token of [...sequence, BOUNDARY]) {
      const longer = [root];
      for (let length = 1; length <= Math.min(order, ending.length); length++) {
        longer.push(extend(ending[length - 1]!, token, longer[length - 1]!, length));
        longer[length]!.count++;
      }
      ending = longer;
    }
  }
  return levels;
}

// The longest n-grams, and those that start a sequence, have nothing before them and keep their own counts.
const adjustedCount = (gram: Gram): number => gram.contexts || gram.count;

/** Chen and Goodman's discounts for counts of 0, 1, 2, and 3 or more. */
function estimateDiscounts(level: readonly Gram[]): number[] {
  const seen = [0, 1, 1, 1, 1];
  for (const gram of level) if (adjustedCount(gram) <= 4) seen[adjustedCount(gram)]!++;
  const ratio = seen[1]! / (seen[1]! + 2 * seen[2]!);
  const discount = (count: number): number => count - ((count + 1) * ratio * seen[count + 1]!) / seen[count]!;
  return [0, ...[1, 2, 3].map((count) => Math.max(count / 3, discount(count)))];
}

function interpolate(levels: readonly Gram[][], size: number): void {
  for (let length = 1; length < levels.length; length++) {
    const discounts = estimateDiscounts(levels[length]!);
    const gramDiscount = (gram: Gram): number => discounts[Math.min(3, adjustedCount(gram))]!;
    for (const parent of levels[length - 1]!) {
      if (!parent.children) continue;
      let [total, spared] = [0, 0];
      for (const gram of parent.children.values()) {
        total += adjustedCount(gram);
        spared += gramDiscount(gram);
      }
      parent.backoff = total ? spared / total : 1;
      for (const gram of parent.children.values()) {
        const lower = length === 1 ? 1 / size : gram.shorter!.probability;
        gram.probability = (adjustedCount(gram) - gramDiscount(gram)) / (total || 1) + parent.backoff * lower;
      }
    }
  }
}

function markKept(levels: readonly Gram[][], prune: number): void {
  for (let length = levels.length - 1; length > 0; length--) {
    for (const gram of levels[length]!) {
      const gain = gram.count * Math.log(gram.probability / (gram.parent!.backoff * gram.shorter!.probability));
      if (length === 1 || gram.isKept || gain >= prune) gram.isKept = gram.parent!.isKept = gram.shorter!.isKept = true;
    }
  }
}

const toByte = (probability: number): number =>
  Math.max(0, Math.min(255, Math.round(-Math.log(probability) / COST_STEP)));

/** Trains an interpolated, modified Kneser-Ney model, and prunes it. */
export function trainKneserNey(sequences: Iterable<readonly number[]>, options: KneserNeyOptions): NgramModel {
  const levels = countGrams(sequences, options);
  interpolate(levels, options.size);
  markKept(levels, options.prune ?? 0);
  const grams = [levels[0]![0]!];
  const childCounts: number[] = [];
  for (const parent of grams) {
    const kept = [...(parent.children?.values() ?? [])].filter(({ isKept }) => isKept);
    let [left, leftBelow] = [1, 1];
    for (const gram of kept.sort((first, second) => first.token - second.token)) {
      grams.push(gram);
      left -= gram.probability;
      leftBelow -= gram.shorter!.probability;
    }
    // What pruning took away goes to the back-off.
    parent.backoff = left > 0 && leftBelow > 0 ? left / leftBelow : 1;
    childCounts.push(kept.length);
  }
  return new NgramModel({
    tokens: Uint32Array.from(grams, ({ token }) => token),
    childCounts: Uint32Array.from(childCounts),
    costs: Uint8Array.from(grams, ({ probability }) => toByte(probability)),
    backoffs: Uint8Array.from(grams, ({ backoff }) => toByte(backoff)),
  });
}
