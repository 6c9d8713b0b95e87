import { HARMS } from '@bolchal/nlp';
import { moderationSchema } from '@bolchal/nlp/apps';
import { blankSecrets } from '@bolchal/store';
import { z } from 'zod';
import { STATUSES, type Database, type Event, type Tables } from './tables';

/** What a post was sent with, and what the model made of it. */
export const judgedSchema = moderationSchema.extend({
  id: z.string().optional().describe("The platform's own id for it."),
  author: z.string().optional(),
  text: z.string(),
  isTranscript: z.boolean().optional().describe('Whether `text` is the transcript of a recording.'),
  policy: z.object({ name: z.string(), version: z.string() }),
  model: z.string(),
});
export type Judged = z.infer<typeof judgedSchema>;

const decisionSchema = z.object({
  action: z.enum(['allow', 'block']),
  harms: z.array(z.enum(HARMS)),
  moderator: z.string(),
});
export type Decision = z.infer<typeof decisionSchema>;

export const postSchema = judgedSchema.extend({
  reference: z.string(),
  status: z.enum(STATUSES),
  createdAt: z.iso.datetime(),
  appeal: z.object({ reason: z.string() }).optional(),
  decision: decisionSchema.extend({ at: z.iso.datetime() }).optional(),
});
export type Post = z.infer<typeof postSchema>;

export type Row = Tables['posts'];

export const now = (): string => new Date().toISOString();

/** Its evidence still fits its text. */
export function withoutSecrets(judged: Judged): Judged {
  const text = blankSecrets(judged.text);
  const evidence = judged.evidence.map((span) => ({ ...span, text: text.slice(span.start, span.end) }));
  return { ...judged, text, evidence };
}

/** Secrets are hidden again, because an earlier version, which knew fewer kinds, may have stored the row. */
export function readPost({ reference, status, body, appeal, decision, created_at }: Row): Post {
  const later = {
    ...(appeal && { appeal: { reason: blankSecrets(JSON.parse(appeal).reason) } }),
    ...(decision && { decision: JSON.parse(decision) }),
  };
  return { reference, status, ...withoutSecrets(JSON.parse(body)), createdAt: created_at, ...later };
}

export async function record(db: Database, row: Row, event: Event, key: string, moderator?: string): Promise<void> {
  const { policy, model } = JSON.parse(row.body) as Judged;
  const entry = { at: now(), post: row.reference, owner: row.owner, event, moderator, key };
  await db
    .insertInto('post_log')
    .values({ ...entry, policy: `${policy.name}@${policy.version}`, model })
    .execute();
}
