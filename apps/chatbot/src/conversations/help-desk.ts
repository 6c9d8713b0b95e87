import { log } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import ky, { HTTPError } from 'ky';
import { Webhook } from 'standardwebhooks';
import { MESSAGES_IN_PAGE, type Conversations } from './conversations';
import type { Database } from './tables';

export type HelpDeskSettings = { readonly url: string; readonly secret?: string };

const AT_ONCE = 20;
const TIMEOUT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 3600;

function signerOf(secret = ''): Webhook {
  try {
    return new Webhook(secret);
  } catch (cause) {
    const remedy = 'Set BOLCHAL_HELP_DESK_SECRET to whsec_ followed by the output of: openssl rand -base64 24';
    throw new BolchalError('invalid_input', `The help desk's webhook needs a base64 secret. ${remedy}`, { cause });
  }
}

/** Gives a function that posts the escalations that are due to an operator's help desk, until each has been taken. */
export function helpDeskNotifier(db: Database, conversations: Conversations, { url, secret }: HelpDeskSettings) {
  const signer = signerOf(secret);

  async function notify(owner: string, attempts: number, now: Date): Promise<void> {
    const wait = Math.min(2 * TIMEOUT_SECONDS * 2 ** attempts, LONGEST_WAIT_SECONDS);
    const retryAt = new Date(now.getTime() + wait * 1000).toISOString();
    // Setting the next attempt first keeps other servers off it, and survives a crash.
    const claimed = await db
      .updateTable('escalations')
      .set({ notify_at: retryAt, notify_attempts: attempts + 1 })
      .where('owner', '=', owner)
      .where('notify_at', '<=', now.toISOString())
      .returning(['reference', 'reason', 'created_at as since'])
      .executeTakeFirst();
    if (!claimed) return;

    const row = await db.selectFrom('conversations').select('messages').where('owner', '=', owner).executeTakeFirst();
    const messages = await conversations.messages(owner, (row?.messages ?? 0) - MESSAGES_IN_PAGE);
    const body = JSON.stringify({
      type: 'chat.escalated',
      timestamp: now,
      data: { ...claimed, passenger: owner, messages },
    });
    const [id, sentAt] = [`${claimed.reference}_${claimed.reason}`, new Date()];
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
      'webhook-signature': signer.sign(id, sentAt, body),
    };
    try {
      await ky
        .post(url, { body, headers, redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) })
        .text();
    } catch (error) {
      const cause = error instanceof HTTPError ? error.response.status : (error as Error).name;
      return log.warn({ reference: claimed.reference, cause, retryAt }, 'The help desk did not take an escalation');
    }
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
