import { maskSecrets } from '@bolchal/values';
import { z } from 'zod';
import { partsSchema } from '../dialogue/chat-reply';
import { ESCALATION_REASONS, type EscalationReason } from '../dialogue/reply';
import { newState, type Scene, type State } from '../dialogue/state';
import { readSlots } from '../railway/slots';
import { SENDERS, type Database } from './tables';

export const messageSchema = z.object({
  number: z.int(),
  sender: z.enum(SENDERS),
  text: z.string(),
  parts: partsSchema,
  at: z.iso.datetime(),
});
export type StoredMessage = z.infer<typeof messageSchema>;
export type Said = Pick<StoredMessage, 'sender' | 'text' | 'parts'>;

export const escalationSchema = z.object({ reference: z.string(), reason: z.enum(ESCALATION_REASONS) });
export type Escalation = z.infer<typeof escalationSchema>;

export type Conversation<Reply> = {
  readonly state: State;
  /** How many it had when it was loaded. */
  readonly messages: number;
  readonly last?: { readonly id: string; readonly reply: Reply };
  readonly escalation?: Escalation & { readonly taken: boolean };
};

export const MESSAGES_IN_PAGE = 200;
const ROWS_IN_SWEEP = 500;

/** Where an open emergency is. A conversation that has no `scene` yet has it in its slots. */
export function findScene({ scene, dialogue }: State, reason?: EscalationReason): Scene | undefined {
  if (reason !== 'emergency') return undefined;
  const slots = readSlots(dialogue.memory);
  return scene ?? { train: slots.train?.match(/^\d{5}$/)?.[0], coach: slots.coach };
}

export async function insertMessages(
  db: Database,
  owner: string,
  last: number,
  said: Said[],
  at: string,
): Promise<void> {
  const rows = said.map(({ sender, text, parts }, index) => ({
    owner,
    number: last - said.length + index + 1,
    sender,
    body: JSON.stringify(text),
    parts: parts ? JSON.stringify(parts) : null,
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
    const row = {
      state: JSON.stringify(state),
      last_reply: last ? JSON.stringify(last) : null,
      messages: messages + said.length,
      updated_at: now,
    };
    return this.db.transaction().execute(async (db) => {
      // A conversation that was deleted meanwhile must not come back.
      const saving = messages
        ? db.updateTable('conversations').set(row).where('owner', '=', owner).where('messages', '=', messages)
        : db
            .insertInto('conversations')
            .values({ owner, ...row })
            .onConflict((conflict) => conflict.column('owner').doNothing());
      const { numAffectedRows } = await db.executeQuery(saving.compile());
      if (!numAffectedRows) return false;
      await insertMessages(db, owner, row.messages, said, now);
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
    return rows.map(({ number, sender, body, parts, created_at }) => ({
      number,
      sender,
      // It may have been stored when fewer kinds of secret were known.
      text: sender === 'passenger' ? maskSecrets(JSON.parse(body)) : JSON.parse(body),
      parts: parts ? JSON.parse(parts) : undefined,
      at: created_at,
    }));
  }

  /** Its messages and its escalation go with it. Bookings stay, and so does the fact of an open emergency. */
  async delete(owner: string): Promise<void> {
    const emergencies = this.db.selectFrom('escalations').select('owner').where('reason', '=', 'emergency');
    await this.db
      .deleteFrom('conversations')
      .where('owner', '=', owner)
      .where('owner', 'not in', emergencies)
      .execute();
    await this.empty(owner);
  }

  /** Deletes some of what is older than `cutoff`, but no unanswered escalation. Returns whether more is left. */
  async expire(cutoff: Date): Promise<boolean> {
    const before = cutoff.toISOString();
    const waiting = this.db.selectFrom('escalations').select('owner').where('unanswered', '=', 1);
    const idle = this.db
      .selectFrom('conversations')
      .select('owner')
      .where('updated_at', '<', before)
      .limit(ROWS_IN_SWEEP);
    const talkers = this.db
      .selectFrom('messages')
      .select('owner')
      .where('created_at', '<', before)
      .limit(ROWS_IN_SWEEP);

    const messages = await this.db
      .deleteFrom('messages')
      .where('owner', 'in', talkers)
      .where('created_at', '<', before)
      .executeTakeFirstOrThrow();
    const conversations = await this.db
      .deleteFrom('conversations')
      .where('owner', 'in', idle.where('owner', 'not in', waiting))
      .where('updated_at', '<', before)
      .executeTakeFirstOrThrow();
    const unanswered = await idle.where('owner', 'in', waiting).execute();
    for (const { owner } of unanswered) await this.empty(owner, before);
    return [messages.numDeletedRows, conversations.numDeletedRows, unanswered.length].some(
      (count) => count >= ROWS_IN_SWEEP,
    );
  }

  /** Leaves of a conversation only what its escalation needs. With `idleSince`, one that has woken since is spared. */
  private async empty(owner: string, idleSince?: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      // The new count turns away an exchange that is under way, which would store the old state again.
      const row = await db
        .updateTable('conversations')
        .set((old) => ({ messages: old('messages', '+', 1), last_reply: null, updated_at: this.clock().toISOString() }))
        .where('owner', '=', owner)
        .$if(idleSince !== undefined, (query) => query.where('updated_at', '<', idleSince!))
        .returning(['state', 'messages'])
        .executeTakeFirst();
      if (!row) return;
      const open = await db.selectFrom('escalations').select('reason').where('owner', '=', owner).executeTakeFirst();
      const scene = findScene(JSON.parse(row.state), open?.reason);
      const state = JSON.stringify({ ...newState(), scene, deletedUpTo: row.messages } satisfies State);
      await db.updateTable('conversations').set({ state }).where('owner', '=', owner).execute();
      await db.deleteFrom('messages').where('owner', '=', owner).execute();
    });
  }
}
