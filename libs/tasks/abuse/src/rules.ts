import { SECRET_TYPES, type PiiType } from '@bolchal/values';
import { Lexicon } from './lexicon';
import { checkPolicy, type Action, type Harm, type Policy } from './policy';

/** A policy, ready to be applied. */
export type Rules = {
  readonly allowed: Lexicon;
  readonly blocked: Lexicon;
  /** Every word that someone might disguise. */
  readonly listed: Lexicon;
  forScore(harm: Harm, score: number): Action;
  forPersonalData(type: PiiType): Action;
};

const BLOCK_AT = 0.95;

/** `reviewAt` holds the model's own threshold for each harm, which a policy may replace. */
export function compilePolicy(
  policy: Policy,
  lexiconWords: readonly string[],
  reviewAt: Readonly<Record<Harm, number>>,
): Rules {
  const data = checkPolicy(policy);
  return {
    allowed: new Lexicon(data.allow ?? []),
    blocked: new Lexicon(data.block ?? []),
    listed: new Lexicon([...(data.block ?? []), ...lexiconWords]),
    forScore(harm, score) {
      const { review = reviewAt[harm], block } = data.thresholds?.[harm] ?? {};
      const blockAt = block ?? (review === 'never' ? review : Math.max(review, BLOCK_AT));
      if (blockAt !== 'never' && score >= blockAt) return 'block';
      return review !== 'never' && score >= review ? 'review' : 'allow';
    },
    // People share their telephone numbers and addresses on purpose; they seldom mean to share a secret.
    forPersonalData: (type) => data.personalData?.[type] ?? (SECRET_TYPES.includes(type) ? 'review' : 'allow'),
  };
}
