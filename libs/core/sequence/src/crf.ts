import { entitiesOfTags } from '@bolchal/metrics';
import type { Range } from '@bolchal/text';
import { marginals, viterbi } from './viterbi';

/** IOB2 tags with `O` first, and the learned score of each tag after each other. */
export type CrfSettings = { readonly tags: readonly string[]; readonly transitions: readonly (readonly number[])[] };
export type TaggedRange = Range & { readonly type: string };

/** Turns each position's scores for the tags into spans. No span goes on from outside itself, whatever the scores. */
export class Crf {
  private readonly tags: readonly string[];
  private readonly transitions: number[][];

  constructor({ tags, transitions }: CrfSettings) {
    const isInvalid = (from: string, to: string): boolean => to.startsWith('I') && to.slice(1) !== from.slice(1);
    this.tags = tags;
    this.transitions = transitions.map((row, from) =>
      row.map((score, to) => (isInvalid(tags[from]!, tags[to]!) ? -Infinity : score)),
    );
  }

  /** A position's scores, changed so that no span runs into it from the one before, unless its type `mayRunOn`. */
  afterBreak(scores: Float32Array, mayRunOn: string): Float32Array {
    return scores.map((score, tag) =>
      this.tags[tag]!.startsWith('I') && this.tags[tag] !== `I-${mayRunOn}` ? -Infinity : score,
    );
  }

  spans(emissions: readonly ArrayLike<number>[]): TaggedRange[] {
    return this.along(viterbi({ emissions, transitions: this.transitions }));
  }

  /** Each span with the probability of its least certain tag. */
  scoredSpans(emissions: readonly ArrayLike<number>[]): (TaggedRange & { score: number })[] {
    const chain = { emissions, transitions: this.transitions };
    const path = viterbi(chain);
    const spans = this.along(path);
    const probabilities = spans.length ? marginals(chain) : [];
    return spans.map((span) => {
      const tags = path.slice(span.start, span.end);
      return {
        ...span,
        score: tags.reduce((least, tag, at) => Math.min(least, probabilities[span.start + at]![tag]!), 1),
      };
    });
  }

  private along(path: readonly number[]): TaggedRange[] {
    return entitiesOfTags(path.map((tag) => this.tags[tag]!));
  }
}
