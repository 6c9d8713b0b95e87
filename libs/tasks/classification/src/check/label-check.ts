import { openModelFolder } from '@bolchal/runtime';
import { softmax } from '@bolchal/sequence';
import { z } from 'zod';
import type { Candidate } from './evidence';
import { labelLogit, networkSchema, type Network } from './network';

/** Weighs a classifier's likeliest labels against each other and against none. It is the same for every classifier. */
export class LabelCheck {
  constructor(
    private readonly network: Network,
    /** A text whose best score is below this gets no label. */
    readonly threshold: number,
  ) {}

  static async open(path: string): Promise<LabelCheck> {
    const { settings, read } = await openModelFolder(path, z.object({ threshold: z.number() }));
    return new LabelCheck(networkSchema.parse(JSON.parse(String(await read('network.json')))), settings.threshold);
  }

  /** Each label's chance of being right. What they leave of 1 is the chance that none is. */
  scores(candidates: readonly Candidate[], shares: readonly number[], keepsOrder = false): number[] {
    const own = candidates.map(({ evidence }) => labelLogit(this.network, evidence));
    if (keepsOrder) own.sort((left, right) => right - left);
    const weighed = new Map(candidates.map(({ label }, rank) => [label, own[rank]!]));
    // The other labels follow the weakest candidate, as far behind it as the method put them.
    const weakest = Math.min(...weighed.values());
    const lastShare = shares[candidates.at(-1)!.label]! || 1;
    const logits = shares.map((share, label) => weighed.get(label) ?? weakest + Math.log(share / lastShare));
    return softmax([...logits, 0]).slice(0, -1);
  }
}
