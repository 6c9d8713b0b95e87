import { ACTIONS, checkPolicy, DEFAULT_POLICY, HARMS, Moderator, policySchema, REASONS } from '@bolchal/abuse';
import type { Harm, Moderation, Policy } from '@bolchal/abuse';
import { z } from 'zod';
import type { Models } from '../models';
import { defineTask, spanSchema, spansColumn, type Column } from '../task';

type Options = {
  /** For `moderation`: your own thresholds and lists. Reuse the object: it is indexed once. */
  readonly policy?: Policy;
};

export const moderationSchema = z.object({
  action: z.enum(ACTIONS),
  scores: z.partialRecord(z.enum(HARMS), z.number()),
  reasons: z.array(z.enum(REASONS)),
  evidence: z.array(spanSchema.extend({ reason: z.enum(REASONS) })),
});

const evidenceColumn = spansColumn('evidence');

function scoreColumn(harm: Harm): Column<{ moderation: Moderation }> {
  return { name: `${harm}_score`, value: ({ moderation }) => moderation.scores[harm], detail: true };
}

export function openModerator(models: Models): Promise<Moderator> {
  return models.onTrunk('moderation', async (path, trunk) => Moderator.open(path, trunk, await models.identifier()));
}

export const moderation = defineTask({
  summary: 'Whether a post may be shown, with the reasons and the evidence',
  options: {
    json: { policy: policySchema.optional().describe('For moderation: your own thresholds and lists.') },
    check({ policy = DEFAULT_POLICY }: Options) {
      checkPolicy(policy);
      return policy;
    },
  },
  result: z.object({ moderation: moderationSchema }),
  async open(models, policy) {
    const moderator = await openModerator(models);
    // It has no `covers`, since a policy's lists apply in every language.
    return {
      branch: () => moderator.branch,
      async decode(subject, reading) {
        const post = { text: subject.text, personalData: subject.personalData, language: await subject.language() };
        return { moderation: await moderator.judge(post, reading, policy) };
      },
    };
  },
  columns: [
    { name: 'action', value: ({ moderation }) => moderation.action, width: 6 },
    { name: 'reasons', value: ({ moderation }) => moderation.reasons.join(','), width: 16 },
    {
      name: 'evidence',
      value: ({ moderation }) => moderation.evidence,
      show: ({ moderation }) => evidenceColumn.show!(moderation),
    },
    ...HARMS.map(scoreColumn),
  ],
});
