import { retryAfter, webhookPoster, type WebhookSettings } from '@bolchal/server';
import { findScene, MESSAGES_IN_PAGE, type Conversations } from './conversations';
import type { Database } from './tables';

const AT_ONCE = 20;

/** Gives a function that posts the escalations that are due to an operator's help desk, until each has been taken. */
export function helpDeskNotifier(db: Database, conversations: Conversations, webhook: WebhookSettings) {
  const post = webhookPoster(webhook, 'BOLCHAL_HELP_DESK_SECRET');

  async function notify(owner: string, attempts: number, now: Date): Promise<void> {
    const retryAt = retryAfter(attempts, now);
    // Setting the next attempt first keeps other servers off it, and survives a crash.
    const claimed = await db
      .updateTable('escalations')
      .set({ notify_at: retryAt, notify_attempts: attempts + 1 })
      .where('owner', '=', owner)
      .where('notify_at', '<=', now.toISOString())
      .returning(['reference', 'reason', 'created_at as since'])
      .executeTakeFirst();
    if (!claimed) return;

    const { state, messages: count } = await conversations.load(owner);
    const messages = await conversations.messages(owner, count - MESSAGES_IN_PAGE);
    const data = { ...claimed, ...findScene(state, claimed.reason), passenger: owner, messages };
    const event = { type: 'chat.escalated', timestamp: now, data };
    if (!(await post(`${claimed.reference}_${claimed.reason}`, event))) return;
    await db
      .updateTable('escalations')
      .set({ notify_at: null })
      .where('owner', '=', owner)
      .where('notify_at', '=', retryAt)
      .execute();
  }

  /** Returns whether more are due. */
  return async (now: Date): Promise<boolean> => {
    const due = await db
      .selectFrom('escalations')
      .select(['owner', 'notify_attempts'])
      .where('notify_at', '<=', now.toISOString())
      .orderBy('notify_attempts')
      .limit(AT_ONCE)
      .execute();
    await Promise.all(due.map(({ owner, notify_attempts }) => notify(owner, notify_attempts, now)));
    return due.length === AT_ONCE;
  };
}
