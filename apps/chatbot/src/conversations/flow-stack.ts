import { CONFIRMATION, newDialogue, type Dialogue, type Slots } from '@bolchal/dialogue';
import type { Kysely, Migration } from 'kysely';

type Task = {
  intent: string;
  opening: string;
  key: string;
  asked?: string;
  isAskedFor?: boolean;
  done?: boolean;
} & Slots;

/** A conversation's state when it had one task and no stack. */
type OlderState = {
  slots: Slots;
  travellers: unknown[];
  task?: Task;
  proposal?: { operation: string; input: { passenger: string; idempotencyKey: string } };
  isTrainChosen?: boolean;
  isPnrChosen?: boolean;
};

const ROWS_AT_ONCE = 500;
const LONG_AGO = new Date(0).toISOString();

function toDialogue({ slots, travellers, task, proposal, isPnrChosen }: OlderState, at: string): Dialogue {
  const memory = {
    ...slots,
    ...(travellers.length > 0 && { travellers }),
    ...(isPnrChosen && { chosenPnr: slots.pnr }),
  };
  const { passenger: _, idempotencyKey: key = '', ...input } = proposal?.input ?? {};
  // It may have been sent already, so the same request must keep its key. A yes to it shows it again first.
  const unanswered = proposal && { id: '', at: LONG_AGO, key, request: { operation: proposal.operation, input } };
  const dialogue = { ...newDialogue(memory), unanswered };
  if (!task || task.done) return dialogue;
  const { intent: flow, opening, asked, details, portions, isAskedFor = asked === CONFIRMATION } = task;
  const news = { text: '', given: [], carried: [] };
  const frame = { flow, key: task.key, opening, slots: { ...memory, details, portions }, ruledOut: {}, news };
  return { ...dialogue, asked, stack: [{ ...frame, isAskedFor, hasRun: true, at, detours: 0 }] };
}

/** Gives each conversation a stack of flows, and each message room for its cards. */
export const flowStack: Migration = {
  async up(db: Kysely<{ conversations: { owner: string; state: string; updated_at: string } }>) {
    // SQLite cannot undo this if the migration is cut off.
    const [messages] = (await db.introspection.getTables()).filter(({ name }) => name === 'messages');
    if (!messages?.columns.some(({ name }) => name === 'parts')) {
      await db.schema.alterTable('messages').addColumn('parts', 'text').execute();
    }
    for (let after = ''; ;) {
      const rows = await db
        .selectFrom('conversations')
        .select(['owner', 'state', 'updated_at'])
        .where('owner', '>', after)
        .orderBy('owner')
        .limit(ROWS_AT_ONCE)
        .execute();
      if (!rows.length) return;
      for (const { owner, state: stored, updated_at } of rows) {
        const { form, buttons, lead, scene, deletedUpTo, dialogue, ...older } = JSON.parse(stored);
        const state = { form, buttons, lead, scene, deletedUpTo, dialogue: dialogue ?? toDialogue(older, updated_at) };
        await db
          .updateTable('conversations')
          .set({ state: JSON.stringify(state) })
          .where('owner', '=', owner)
          .execute();
      }
      after = rows.at(-1)!.owner;
    }
  },
};
