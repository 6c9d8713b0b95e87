import { BolchalError } from '@bolchal/text';
import { PII_TYPES } from '@bolchal/values';
import { z } from 'zod';
import { comparableForms } from './lexicon';

export const HARMS = ['abuse', 'hate', 'threat', 'sexual', 'spam', 'self_harm', 'illicit', 'doxxing'] as const;
export type Harm = (typeof HARMS)[number];
/** From the mildest to the strictest. */
export const ACTIONS = ['allow', 'review', 'block'] as const;
export type Action = (typeof ACTIONS)[number];

const MOST_LISTED = 10_000;

const threshold = z.union([z.number().positive().max(1), z.literal('never')], 'Give a score up to 1, or "never"');
const thresholds = z
  .strictObject({ review: threshold.optional(), block: threshold.optional() })
  .refine(
    ({ review, block }) => typeof block !== 'number' || typeof review !== 'number' || review <= block,
    '"review" must not be above "block"',
  );
const list = z
  .array(
    z
      .union([z.string().max(200), z.number().transform(String)])
      .refine((entry) => comparableForms(entry).length > 0, 'Give a word, a phrase or an emoji'),
  )
  .max(MOST_LISTED)
  .nullish();

export const policySchema = z
  .strictObject({
    version: z.union([z.string().min(1).max(100), z.number().transform(String)], 'Give a version, such as 1'),
    thresholds: z.partialRecord(z.enum(HARMS), thresholds).nullish(),
    /** What a post gets for each kind of personal data that it shows. */
    personalData: z.partialRecord(z.enum(PII_TYPES), z.enum(ACTIONS)).nullish(),
    /** Words and phrases that are fine in this community: a post is judged as if they were not in it. */
    allow: list,
    block: list,
  })
  .superRefine(({ thresholds, allow, block }, context) => {
    const selfHarm = thresholds?.self_harm;
    if (selfHarm?.review === 'never' || typeof selfHarm?.block === 'number') {
      context.addIssue('"self_harm" always goes to a person: give it a score for "review", and no "block"');
    }
    const allowed = new Set(allow?.map((entry) => comparableForms(entry).join(' ')));
    const twice = block?.find((entry) => allowed.has(comparableForms(entry).join(' ')));
    if (twice) context.addIssue(`"${twice}" is in both "allow" and "block"`);
  });

export type Policy = z.input<typeof policySchema>;
export const DEFAULT_POLICY: Policy = { version: '1' };

const checked = new WeakMap<Policy, z.output<typeof policySchema>>();

export function checkPolicy(policy: Policy): z.output<typeof policySchema> {
  const { data, error } = checked.has(policy) ? { data: checked.get(policy)! } : policySchema.safeParse(policy);
  if (!data) throw new BolchalError('invalid_input', `The policy has a mistake. ${z.prettifyError(error!)}`);
  checked.set(policy, data);
  return data;
}
