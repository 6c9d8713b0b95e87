import { retryAfter, webhookPoster, type WebhookSettings } from '@bolchal/server';
import type { Database, Tables } from './tables';

const AT_ONCE = 20;

/** Gives a chore that posts each decision to the platform, until it has been taken. */
export function decisionNotifier(db: Database, webhook: WebhookSettings): () => Promise<boolean> {
  const post = webhookPoster(webhook, 'BOLCHAL_DECISION_SECRET');

  async function notify({ id, body, attempts }: Tables['post_outbox']): Promise<void> {
    // Setting the next attempt first keeps other servers off it, and survives a crash.
    const claimed = await db
      .updateTable('post_outbox')
      .set({ attempts: attempts + 1, notify_at: retryAfter(attempts, new Date()) })
      .where((row) => row.and({ id, attempts }))
      .returning('id')
      .executeTakeFirst();
    const data = JSON.parse(body);
    if (claimed && (await post(id, { type: 'moderation.decided', timestamp: new Date(data.at), data }))) {
      await db.deleteFrom('post_outbox').where('id', '=', id).execute();
    }
  }

  return async () => {
    const waiting = db.selectFrom('post_outbox').selectAll().where('notify_at', '<=', new Date().toISOString());
    const due = await waiting.orderBy('notify_at').limit(AT_ONCE).execute();
    await Promise.all(due.map(notify));
    return due.length === AT_ONCE;
  };
}
