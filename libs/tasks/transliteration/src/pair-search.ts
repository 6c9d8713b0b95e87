import { beamSearch, BOUNDARY, NO_NODE, type NgramModel, type Vocabulary } from '@bolchal/sequence';

/** Letters of the input and the letters that they are written as: `kh` and `ख`. Neither is empty. */
export type Unit = readonly [input: string, output: string];

type Path = {
  /** `pairCost` and a guess at the word's own cost, which steers the search toward real words. */
  readonly cost: number;
  readonly pairCost: number;
  readonly state: number;
  readonly node: number;
  readonly output: string;
};

export type Steering = { readonly weight: number; readonly unknownCost: number };

const BEAM = { width: 24, margin: 10 };

/** Finds the likely spellings of a word under an n-gram model of units, whose token `n` is unit `n - 1`. */
export class PairSearch {
  private readonly byInput = new Map<string, { token: number; output: string }[]>();
  private readonly longestInput: number;

  constructor(
    units: readonly Unit[],
    private readonly model: NgramModel,
    private readonly vocabulary: Vocabulary,
    private readonly steering: Steering,
  ) {
    for (const [index, [input, output]] of units.entries()) {
      if (!this.byInput.has(input)) this.byInput.set(input, []);
      this.byInput.get(input)!.push({ token: index + 1, output });
    }
    this.longestInput = Math.max(...units.map(([input]) => input.length));
  }

  /** Each spelling with its joint cost, summed over the ways to reach it. Empty if some letter has no unit. */
  spellings(word: string): Map<string, number> {
    const { model, vocabulary } = this;
    const { weight, unknownCost } = this.steering;
    const choices = Array.from({ length: word.length }, (_, start) => this.choicesAt(word, start));
    const paths = beamSearch<Path>(
      { cost: 0, pairCost: 0, state: model.start, node: 0, output: '' },
      word.length,
      (path, position, beams) => {
        for (const [skipped, units] of choices[position]!.entries()) {
          const isLast = position + skipped + 1 === word.length;
          const beam = beams[position + skipped + 1]!;
          for (const { token, output } of units) {
            if (path.cost >= beam.limit) break;
            let added = model.step(path.state, token);
            if (path.cost + added >= beam.limit) continue;
            const state = model.next;
            const node = vocabulary.walk(path.node, output);
            let wordCost = node === NO_NODE ? unknownCost : vocabulary.bestCost[node]!;
            if (isLast) {
              added += model.step(state, BOUNDARY);
              wordCost = vocabulary.costs[vocabulary.wordAt[node] ?? -1] ?? unknownCost;
            }
            const pairCost = path.pairCost + added;
            const cost = pairCost + weight * Math.min(wordCost, unknownCost);
            if (cost < beam.limit) beam.add({ cost, pairCost, state, node, output: path.output + output });
          }
        }
      },
      BEAM,
    );
    const costs = new Map<string, number>();
    for (const { output, pairCost } of paths) {
      costs.set(output, -Math.log(Math.exp(-pairCost) + Math.exp(-(costs.get(output) ?? Infinity))));
    }
    return costs;
  }

  private choicesAt(word: string, start: number): { token: number; output: string }[][] {
    const length = Math.min(this.longestInput, word.length - start);
    return Array.from({ length }, (_, skipped) => this.byInput.get(word.slice(start, start + skipped + 1)) ?? []);
  }
}
