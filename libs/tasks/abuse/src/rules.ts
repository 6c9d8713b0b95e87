import { SECRET_TYPES, type PiiType } from '@bolchal/values';
import { Lexicon } from './lexicon';
import { checkPolicy, DEFAULT_THRESHOLDS, type Action, type Harm, type Policy } from './policy';

/** A policy, ready to be applied. */
export type Rules = {
  readonly allowed: Lexicon;
  readonly blocked: Lexicon;
  /** Every word that someone might disguise. */
  readonly listed: Lexicon;
  forScore(harm: Harm, score: number): Action;
  forPersonalData(type: PiiType): Action;
};

export function compilePolicy(policy: Policy, lexiconWords: readonly string[]): Rules {
  const data = checkPolicy(policy);
  return {
    allowed: new Lexicon(data.allow ?? []),
    blocked: new Lexicon(data.block ?? []),
    listed: new Lexicon([...(data.block ?? []), ...lexiconWords]),
    forScore(harm, score) {
      const { review = DEFAULT_THRESHOLDS.review, block } = data.thresholds?.[harm] ?? {};
      const blockAt = block ?? (review === 'never' ? review : Math.max(review, DEFAULT_THRESHOLDS.block));
      if (blockAt !== 'never' && score >= blockAt) return 'block';
      return review !== 'never' && score >= review ? 'review' : 'allow';
    },
    // People share their telephone numbers and addresses on purpose; they seldom mean to share a secret.
    forPersonalData: (type) => data.personalData?.[type] ?? (SECRET_TYPES.includes(type) ? 'review' : 'allow'),
  };
}
