import { randomUUID } from 'node:crypto';
import { countRows } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { now, readPost, record, type Decision, type Post, type Row } from './post';
import type { Database } from './tables';

/** A post, and the token that makes it one moderator's. */
export type Held = { readonly post: Post; readonly hold: string };

const HOLD_SECONDS = 120;
// An appeal waits this long for somebody else, and then goes to whoever is there.
const OTHERS_FIRST_SECONDS = 3600;
// An urgent post that is skipped is first again after this.
const SKIPPED_URGENT_SECONDS = 30;
const CANDIDATES = 20;

const inSeconds = (seconds: number): string => new Date(Date.now() + seconds * 1000).toISOString();
/** "Bilal" and "bilal" are one person. */
const foldName = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
// A platform drops a webhook whose id it has seen, and a post may be decided again after an undo.
const webhookId = ({ reference, decided_at }: Row): string => `${reference}_${Date.parse(decided_at!)}`;
const lost = (): BolchalError =>
  new BolchalError('conflict', 'This post is no longer yours: another moderator has it, or it is gone. Take the next.');

/** Posts as the moderators see them. */
export class Queue {
  constructor(
    private readonly db: Database,
    private readonly notifies: boolean,
  ) {}

  countWaiting(): Promise<number> {
    return countRows(this.db.selectFrom('posts').where('queued_at', 'is not', null));
  }

  /** The post that the moderator has already, or else a new one. Either is theirs for a while from now. */
  async next(moderator: string): Promise<Held | undefined> {
    const name = foldName(moderator);
    // Two calls at once may each have taken one. The hold of the other then lapses.
    const first = this.db
      .selectFrom('posts')
      .select('reference')
      .where('held_by', '=', name)
      .orderBy('held_until', 'desc')
      .limit(1);
    const own = await this.heldBy(this.db, name)
      .where('reference', 'in', first)
      .set({ held_until: inSeconds(HOLD_SECONDS) })
      .returningAll()
      .executeTakeFirst();
    return own ? { post: readPost(own), hold: own.hold! } : this.takeFree(name);
  }

  /** Holds the first post that nobody else has: one at risk of self-harm, or else the oldest. */
  private async takeFree(name: string): Promise<Held | undefined> {
    for (;;) {
      const free = await this.db
        .selectFrom('posts')
        .select(['reference', 'held_until'])
        .where('queued_at', 'is not', null)
        .where('held_until', '<', now())
        .where((row) =>
          // Earlier versions stored the name as it was typed.
          row(row.fn('lower', ['decided_by']), 'is distinct from', name).or(
            'queued_at',
            '<',
            inSeconds(-OTHERS_FIRST_SECONDS),
          ),
        )
        .orderBy('urgent', 'desc')
        .orderBy('queued_at')
        .limit(CANDIDATES)
        .execute();
      if (!free.length) return undefined;
      for (const seen of free) {
        const hold = randomUUID();
        // Of two moderators who saw it free, only the first still finds it as it was.
        const row = await this.db
          .updateTable('posts')
          .set({ hold, held_by: name, held_until: inSeconds(HOLD_SECONDS) })
          .where((each) => each.and(seen))
          .where('queued_at', 'is not', null)
          .returningAll()
          .executeTakeFirst();
        if (row) return { post: readPost(row), hold };
      }
    }
  }

  /** Keeps it for a while longer, or gives it up and sends it to the back. */
  async keep(reference: string, hold: string, isKept: boolean): Promise<void> {
    const post = this.held(this.db, reference, hold);
    const changed = isKept
      ? post.set({ held_until: inSeconds(HOLD_SECONDS) })
      : post.set((row) => ({
          hold: null,
          held_by: null,
          held_until: row.case().when('urgent', '=', 1).then(inSeconds(SKIPPED_URGENT_SECONDS)).else('').end(),
          queued_at: now(),
        }));
    if (!(await changed.returning('reference').executeTakeFirst())) throw lost();
  }

  /** The decision, its line in the log and its webhook are stored together. Sent again, it is not taken again. */
  decide(reference: string, hold: string, decision: Decision, key: string): Promise<Post> {
    const at = now();
    const status = decision.action === 'allow' ? ('allowed' as const) : ('blocked' as const);
    const changes = {
      status,
      decision: JSON.stringify({ ...decision, at }),
      decided_by: foldName(decision.moderator),
      decided_at: at,
    };
    return this.db.transaction().execute(async (db) => {
      const row = await this.held(db, reference, hold)
        .set((each) => ({ ...changes, earlier_decision: each.ref('decision'), held_by: null, queued_at: null }))
        .returningAll()
        .executeTakeFirst();
      if (!row) {
        const earlier = db
          .selectFrom('posts')
          .selectAll()
          .where((each) => each.and({ reference, hold, status }));
        return readPost(await earlier.executeTakeFirstOrThrow(lost));
      }
      await record(db, row, status, key, decision.moderator);
      const post = readPost(row);
      if (this.notifies) {
        const { id, author, policy, model } = post;
        const body = JSON.stringify({
          reference,
          id,
          author,
          owner: row.owner,
          ...decision,
          at,
          isAppeal: !!row.appeal,
          policy,
          model,
        });
        await db
          .insertInto('post_outbox')
          .values({ id: webhookId(row), body, notify_at: at, attempts: 0 })
          .execute();
      }
      return post;
    });
  }

  /** Takes a decision back, with its webhook if that has not gone, and hands the post to its moderator again. */
  undo(reference: string, hold: string, key: string): Promise<Post> {
    const tooLate = (): BolchalError =>
      new BolchalError('conflict', 'This decision can no longer be undone: the post was appealed or deleted.');
    return this.db.transaction().execute(async (db) => {
      const found = db
        .selectFrom('posts')
        .selectAll()
        .where((each) => each.and({ reference, hold }));
      const decided = await found.executeTakeFirstOrThrow(tooLate);
      if (decided.queued_at) return readPost(decided);
      const { moderator }: Decision = JSON.parse(decided.decision!);
      const earlier: Decision | null = JSON.parse(decided.earlier_decision ?? 'null');
      await this.heldBy(db, foldName(moderator)).set({ hold: null, held_by: null, held_until: '' }).execute();
      const row = await db
        .updateTable('posts')
        .set({
          status: decided.appeal ? 'appealed' : 'waiting',
          decision: decided.earlier_decision,
          earlier_decision: null,
          decided_by: earlier && foldName(earlier.moderator),
          decided_at: null,
          held_by: foldName(moderator),
          held_until: inSeconds(HOLD_SECONDS),
          queued_at: decided.appeal ? now() : decided.created_at,
        })
        .where((each) => each.and({ reference, hold, decided_at: decided.decided_at }))
        .returningAll()
        .executeTakeFirstOrThrow(tooLate);
      await db.deleteFrom('post_outbox').where('id', '=', webhookId(decided)).execute();
      await record(db, row, 'undone', key, moderator);
      return readPost(row);
    });
  }

  private heldBy(db: Database, name: string) {
    return db.updateTable('posts').where('held_by', '=', name).where('queued_at', 'is not', null);
  }

  private held(db: Database, reference: string, hold: string) {
    return db
      .updateTable('posts')
      .where((each) => each.and({ reference, hold }))
      .where('queued_at', 'is not', null);
  }
}
