import type { Harm, Moderation } from '@bolchal/nlp';
import { blankSecrets } from '@bolchal/store';
import type { Database, Event, Status, Tables } from './tables';

/** What a post was sent with, and what the model made of it. */
export type Judged = Moderation & {
  /** The platform's own id for it, and for its author. */
  readonly id?: string;
  readonly author?: string;
  readonly text: string;
  /** Whether `text` is the transcript of a recording. */
  readonly isTranscript?: boolean;
  readonly policy: { readonly name: string; readonly version: string };
  readonly model: string;
};

export type Decision = {
  readonly action: 'allow' | 'block';
  readonly harms: readonly Harm[];
  readonly moderator: string;
};

export type Post = Judged & {
  readonly reference: string;
  readonly status: Status;
  readonly createdAt: string;
  readonly appeal?: { readonly reason: string };
  readonly decision?: Decision & { readonly at: string };
};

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
