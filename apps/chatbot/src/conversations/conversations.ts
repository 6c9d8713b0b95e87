import { findPii, maskPii } from '@bolchal/nlp';
import type { EscalationReason } from '../dialogue/respond';
import { newState, type State } from '../dialogue/state';
import type { Database, Sender } from './tables';

export type Said = { readonly sender: Sender; readonly text: string };
export type StoredMessage = Said & { readonly number: number; readonly at: string };
export type Escalation = { readonly reference: string; readonly reason: EscalationReason };

export type Conversation<Reply> = {
  readonly state: State;
  /** How many it had when it was loaded. */
  readonly messages: number;
  readonly last?: { readonly id: string; readonly reply: Reply };
  readonly escalation?: Escalation & { readonly taken: boolean };
};

export const MESSAGES_IN_PAGE = 200;
const ROWS_IN_SWEEP = 500;

/** A text as it may be stored: without card and Aadhaar numbers. */
export function withoutSecrets(text: string): string {
  const secrets = findPii(text).filter(({ type }) => type === 'card' || type === 'aadhaar');
  return maskPii(text, secrets);
}

export async function insertMessages(
  db: Database,
  owner: string,
  last: number,
  said: Said[],
  at: string,
): Promise<void> {
  const rows = said.map(({ sender, text }, index) => ({
    owner,
    number: last - said.length + index + 1,
    sender,
    body: JSON.stringify(text),
    created_at: at,
  }));
  await db.insertInto('messages').values(rows).execute();
}

/** Each passenger has one conversation. */
export class Conversations {
  constructor(
    private readonly db: Database,
    private readonly clock: () => Date,
  ) {}

  async load<Reply>(owner: string): Promise<Conversation<Reply>> {
    const row = await this.db
      .selectFrom('conversations')
      .leftJoin('escalations', 'escalations.owner', 'conversations.owner')
      .select(['state', 'last_reply', 'messages', 'reference', 'reason', 'taken'])
      .where('conversations.owner', '=', owner)
      .executeTakeFirst();
    if (!row) return { state: newState(), messages: 0 };
    const { state, last_reply, messages, reference, reason, taken } = row;
    return {
      state: JSON.parse(state),
      messages,
      last: last_reply ? JSON.parse(last_reply) : undefined,
      escalation: reference ? { reference, reason: reason!, taken: taken === 1 } : undefined,
    };
  }

  /**
   * Stores one exchange, all or nothing, unless the conversation has moved on since it was loaded. `raised` is an
   * escalation that is new, or more urgent than it was.
   */
  save(
    owner: string,
    { state, messages, last, escalation }: Conversation<unknown>,
    said: Said[],
    raised?: Escalation,
  ): Promise<boolean> {
    const now = this.clock().toISOString();
    const row = { state: JSON.stringify(state), last_reply: last ? JSON.stringify(last) : null, updated_at: now };
    return this.db.transaction().execute(async (db) => {
      const saved = await db
        .insertInto('conversations')
        .values({ owner, ...row, messages: said.length })
        .onConflict((conflict) =>
          conflict
            .column('owner')
            .doUpdateSet((old) => ({ ...row, messages: old('conversations.messages', '+', said.length) }))
            .where('conversations.messages', '=', messages),
        )
        .returning('messages')
        .executeTakeFirst();
      if (!saved) return false;
      await insertMessages(db, owner, saved.messages, said, now);
      if (raised) {
        const news = {
          reference: raised.reference,
          reason: raised.reason,
          unanswered: 1,
          notify_at: now,
          notify_attempts: 0,
        };
        await db
          .insertInto('escalations')
          .values({ owner, created_at: now, taken: 0, ...news })
          .onConflict((conflict) => conflict.column('owner').doUpdateSet(news))
          .execute();
      } else if (escalation?.taken) {
        await db.updateTable('escalations').set({ unanswered: 1 }).where('owner', '=', owner).execute();
      }
      return true;
    });
  }

  /** A page of the messages that follow the number `after`. */
  async messages(owner: string, after: number): Promise<StoredMessage[]> {
    const rows = await this.db
      .selectFrom('messages')
      .selectAll()
      .where('owner', '=', owner)
      .where('number', '>', after)
      .orderBy('number')
      .limit(MESSAGES_IN_PAGE)
      .execute();
    return rows.map(({ number, sender, body, created_at }) => ({
      number,
      sender,
      text: JSON.parse(body),
      at: created_at,
    }));
  }

  /** Its messages and its escalation go with it; bookings stay. */
  async delete(owner: string): Promise<void> {
    await this.db.deleteFrom('conversations').where('owner', '=', owner).execute();
  }

  /** Deletes some of what is older than `cutoff`, unless its passenger waits for a person. Returns whether more is left. */
  async expire(cutoff: Date): Promise<boolean> {
    const waiting = this.db.selectFrom('escalations').select('owner').where('unanswered', '=', 1);
    let isMoreLeft = false;
    for (const [table, age] of [
      ['messages', 'created_at'],
      ['conversations', 'updated_at'],
    ] as const) {
      const owners = this.db
        .selectFrom(table)
        .select('owner')
        .where(age, '<', cutoff.toISOString())
        .where('owner', 'not in', waiting)
        .limit(ROWS_IN_SWEEP);
      const { numDeletedRows } = await this.db
        .deleteFrom(table)
        .where('owner', 'in', owners)
        .where(age, '<', cutoff.toISOString())
        .executeTakeFirstOrThrow();
      isMoreLeft ||= numDeletedRows >= ROWS_IN_SWEEP;
    }
    return isMoreLeft;
  }
}
