import { ownedBy, required, type Store } from '@bolchal/store';
import type { Kysely, Migration } from 'kysely';
import type { EscalationReason } from '../dialogue/reply';
import { flowStack } from './flow-stack';

export const SENDERS = ['passenger', 'assistant', 'staff'] as const;
type Sender = (typeof SENDERS)[number];

/** Times are ISO text in UTC. `state`, `last_reply`, `body` and `parts` are JSON, which can hold any character. */
export type Tables = {
  conversations: { owner: string; state: string; last_reply: string | null; messages: number; updated_at: string };
  messages: { owner: string; number: number; sender: Sender; body: string; parts: string | null; created_at: string };
  /** Only those that are open. */
  escalations: {
    owner: string;
    reference: string;
    reason: EscalationReason;
    created_at: string;
    /** Whether a person has written in it, and whether the passenger waits for their next answer. */
    taken: number;
    unanswered: number;
    /** When the help desk is next to be told, until it has been. */
    notify_at: string | null;
    notify_attempts: number;
  };
  chat_settings: { name: 'session_secret' | 'staff_seen_at'; value: string };
};

export type Database = Kysely<Tables>;

const ofConversation = ownedBy('conversations.owner');

const conversations: Migration = {
  async up({ schema }) {
    const statements = [
      schema
        .createTable('conversations')
        .addColumn('owner', 'text', (column) => column.primaryKey())
        .addColumn('state', 'text', required)
        .addColumn('last_reply', 'text')
        .addColumn('messages', 'integer', required)
        .addColumn('updated_at', 'text', required),
      schema.createIndex('conversations_by_age').on('conversations').column('updated_at'),
      schema
        .createTable('messages')
        .addColumn('owner', 'text', ofConversation)
        .addColumn('number', 'integer', required)
        .addColumn('sender', 'text', required)
        .addColumn('body', 'text', required)
        .addColumn('created_at', 'text', required)
        .addPrimaryKeyConstraint('messages_key', ['owner', 'number']),
      schema.createIndex('messages_by_age').on('messages').column('created_at'),
      schema
        .createTable('escalations')
        .addColumn('owner', 'text', (column) => ofConversation(column).primaryKey())
        .addColumn('reference', 'text', (column) => column.notNull().unique())
        .addColumn('reason', 'text', required)
        .addColumn('created_at', 'text', required)
        .addColumn('taken', 'integer', required)
        .addColumn('unanswered', 'integer', required)
        .addColumn('notify_at', 'text')
        .addColumn('notify_attempts', 'integer', required),
      schema.createIndex('escalations_to_notify').on('escalations').column('notify_at'),
      schema
        .createTable('chat_settings')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', required),
    ];
    for (const statement of statements) await statement.ifNotExists().execute();
  },
};

export const openTables = (store: Store): Promise<Database> =>
  store.tables('chat', { '001-conversations': conversations, '002-flow-stack': flowStack });
