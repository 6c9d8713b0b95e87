import { withColumns, type Store } from '@bolchal/store';
import type { Generated, Kysely, Migration } from 'kysely';

export const STATUSES = ['waiting', 'appealed', 'allowed', 'blocked'] as const;
export const EVENTS = ['queued', 'blocked', 'allowed', 'appealed', 'undone', 'deleted'] as const;
type Status = (typeof STATUSES)[number];
export type Event = (typeof EVENTS)[number];

/** Times are ISO text in UTC. `body`, `appeal` and `decision` are JSON. */
export type Tables = {
  /** Only those that were not allowed at once. */
  posts: {
    reference: string;
    owner: string;
    /** What makes it the same post when it is sent again. */
    key: string;
    status: Status;
    body: string;
    appeal: string | null;
    decision: string | null;
    /** The one that `decision` replaced, which an undo brings back. */
    earlier_decision: string | null;
    /** A moderator's folded name, as `held_by` is. */
    decided_by: string | null;
    held_by: string | null;
    /** The token of the moderator who has it, or who last decided it, and until when nobody else gets it. */
    hold: string | null;
    held_until: string;
    /** Its place in the queue, until it is decided. */
    queued_at: string | null;
    /** 1 where its writer may be in danger, which puts it before the others. */
    urgent: number;
    decided_at: string | null;
    created_at: string;
  };
  /** Rows are only ever added. They hold no text, and outlive their posts. */
  post_log: {
    number: Generated<number>;
    at: string;
    post: string;
    owner: string;
    event: Event;
    /** A moderator's name; none for the model or the platform. */
    moderator: string | null;
    /** The name of the key that was used. */
    key: string;
    policy: string;
    model: string;
  };
  /** Decisions that the webhook has not yet taken. */
  post_outbox: { id: string; body: string; notify_at: string; attempts: number };
};
export type Database = Kysely<Tables>;

const posts = (serial: Store['serial']): Migration => ({
  async up({ schema }) {
    const statements = [
      withColumns(schema.createTable('posts'), [
        'text',
        'reference owner key status body appeal? decision? decided_by? hold? held_until queued_at? decided_at? created_at',
      ])
        .addPrimaryKeyConstraint('posts_key', ['reference'])
        .addUniqueConstraint('posts_once', ['key']),
      schema.createIndex('posts_in_queue').on('posts').column('queued_at'),
      schema.createIndex('posts_by_decision').on('posts').columns(['decided_at', 'reference']),
      withColumns(schema.createTable('post_log'), [
        'text',
        'at post owner event moderator? key policy model',
      ]).addColumn('number', serial, (column) => column.primaryKey()),
      schema.createIndex('post_log_by_post').on('post_log').column('post'),
      withColumns(
        schema.createTable('post_outbox'),
        ['text', 'id body notify_at'],
        ['integer', 'attempts'],
      ).addPrimaryKeyConstraint('post_outbox_key', ['id']),
      schema.createIndex('post_outbox_due').on('post_outbox').column('notify_at'),
    ];
    for (const statement of statements) await statement.ifNotExists().execute();
  },
});

const urgency: Migration = {
  async up({ schema }) {
    await schema
      .alterTable('posts')
      .addColumn('urgent', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
    await schema
      .createIndex('posts_by_urgency')
      .on('posts')
      .columns(['urgent desc', 'queued_at'])
      .where('queued_at', 'is not', null)
      .execute();
  },
};

const undoing: Migration = {
  async up({ schema }) {
    await schema.alterTable('posts').addColumn('earlier_decision', 'text').execute();
    await schema.alterTable('posts').addColumn('held_by', 'text').execute();
    await schema
      .createIndex('posts_by_holder')
      .on('posts')
      .column('held_by')
      .where('held_by', 'is not', null)
      .execute();
  },
};

export const openTables = (store: Store): Promise<Database> =>
  store.tables('moderation', { '001-posts': posts(store.serial), '002-urgency': urgency, '003-undoing': undoing });
