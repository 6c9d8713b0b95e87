import { countRows } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { maskSecrets } from '@bolchal/values';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Replies } from '../dialogue/replies';
import { sceneSchema, type State } from '../dialogue/state';
import { escalationSchema, findScene, insertMessages } from './conversations';
import type { Database } from './tables';

const waiting = escalationSchema.extend({
  ...sceneSchema.shape,
  since: z.iso.datetime(),
  unanswered: z.boolean(),
  passenger: z.string(),
});
export const queueSchema = z.object({ total: z.int(), escalations: z.array(waiting) });

export const ESCALATIONS_IN_PAGE = 100;
const ONLINE_SECONDS = 60;

/** The staff's side of escalated conversations. */
export class Desk {
  constructor(
    private readonly db: Database,
    private readonly clock: () => Date,
    private readonly replies: Replies,
  ) {}

  async markOnline(): Promise<void> {
    const value = this.clock().toISOString();
    await this.db
      .insertInto('chat_settings')
      .values({ name: 'staff_seen_at', value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }

  async isOnline(): Promise<boolean> {
    const seen = await this.db
      .selectFrom('chat_settings')
      .select('value')
      .where('name', '=', 'staff_seen_at')
      .executeTakeFirst();
    return seen !== undefined && this.clock().getTime() - Date.parse(seen.value) < ONLINE_SECONDS * 1000;
  }

  /** Emergencies first, then those who wait for an answer, with those who asked for a person ahead; oldest first. */
  async queue(skipped: number): Promise<z.infer<typeof queueSchema>> {
    const open = this.db.selectFrom('escalations');
    const total = await countRows(open);
    const rows = await open
      .innerJoin('conversations', 'conversations.owner', 'escalations.owner')
      .select(['reference', 'reason', 'created_at as since', 'unanswered', 'escalations.owner as passenger', 'state'])
      .orderBy(sql`reason = 'emergency'`, 'desc')
      .orderBy('unanswered', 'desc')
      .orderBy(sql`reason = 'asked'`, 'desc')
      .orderBy('created_at')
      .limit(ESCALATIONS_IN_PAGE)
      .offset(skipped)
      .execute();
    const escalations = rows.map(({ state, ...row }) => ({
      ...row,
      unanswered: row.unanswered === 1,
      ...findScene(JSON.parse(state), row.reason),
    }));
    return { total, escalations };
  }

  async findOwner(reference: string): Promise<string> {
    const row = await this.db
      .selectFrom('escalations')
      .select('owner')
      .where('reference', '=', reference)
      .executeTakeFirst();
    if (row) return row.owner;
    throw new BolchalError('not_found', 'No open conversation has this reference. It may have been closed.');
  }

  /** Locks a conversation, and gives its state and the number of its next message. */
  private async reserveMessage(db: Database, owner: string): Promise<{ state: State; number: number; now: string }> {
    const now = this.clock().toISOString();
    const { messages, state } = await db
      .updateTable('conversations')
      .set((old) => ({ messages: old('messages', '+', 1), updated_at: now }))
      .where('owner', '=', owner)
      .returning(['messages', 'state'])
      .executeTakeFirstOrThrow(() => new BolchalError('not_found', 'The passenger has deleted this conversation.'));
    return { state: JSON.parse(state), number: messages, now };
  }

  async answer(reference: string, text: string, id?: string): Promise<void> {
    const owner = await this.findOwner(reference);
    await this.db.transaction().execute(async (db) => {
      const { state, number, now } = await this.reserveMessage(db, owner);
      const conversation = db.updateTable('conversations').where('owner', '=', owner);
      if (id !== undefined && id === state.lastStaffId)
        return void (await conversation.set({ messages: number - 1 }).execute());
      await conversation.set({ state: JSON.stringify({ ...state, lastStaffId: id }) }).execute();
      await insertMessages(db, owner, number, [{ sender: 'staff', text: maskSecrets(text) }], now);
      await db.updateTable('escalations').set({ taken: 1, unanswered: 0 }).where('owner', '=', owner).execute();
    });
  }

  /** Hands the conversation back to the assistant, and tells the passenger unless they have deleted it. */
  async close(reference: string): Promise<void> {
    const owner = await this.findOwner(reference);
    await this.db.transaction().execute(async (db) => {
      const { state, number, now } = await this.reserveMessage(db, owner);
      const text = this.replies.staff_closed![state.form ?? 'english'].format({ reference }) as string;
      if (state.deletedUpTo !== number - 1)
        await insertMessages(db, owner, number, [{ sender: 'assistant', text }], now);
      await db.deleteFrom('escalations').where('owner', '=', owner).execute();
    });
  }
}
