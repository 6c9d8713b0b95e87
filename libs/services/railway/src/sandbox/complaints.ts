import { PRIORITIES } from '../complaint-choices';
import type { ComplaintChanges, FiledComplaint } from '../model';
import { Refusal, type Input, type Output } from '../railway';
import type { Context } from './context';
import { requestRow } from './on-board';
import type { ComplaintRow } from './tables';

export type Listing = {
  /** By default the newest first. By `priority`: the unresolved first, then the most pressing, then the oldest. */
  readonly order?: 'newest' | 'priority';
  readonly status?: FiledComplaint['status'];
};

const REFERENCE = /^[\w-]+$/;

const rankPriority = (priority: FiledComplaint['priority'] = 'normal'): number => PRIORITIES.indexOf(priority);

const givenFields = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;

const describeComplaint = (row: ComplaintRow): FiledComplaint => ({
  ...JSON.parse(row.complaint),
  reference: row.reference,
  at: row.created_at,
  priority: PRIORITIES[row.priority],
  status: row.status,
  updatedAt: row.updated_at ?? undefined,
});

export function complain(context: Context, request: Input<'complain'>): Promise<Output<'complain'>> {
  const { db } = context;
  const { passenger, idempotencyKey, priority, ...complaint } = request;
  const turn = db
    .selectFrom('complaints')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('owner', '=', passenger);
  const row = { turn, complaint: JSON.stringify(complaint), priority: rankPriority(priority), status: 'open' } as const;
  return db
    .insertInto('complaints')
    .values({ ...requestRow(context, request, 'C'), ...row })
    .onConflict((conflict) => conflict.columns(['owner', 'request_key']).doUpdateSet({ owner: passenger }))
    .returning('reference')
    .executeTakeFirstOrThrow();
}

/** Runs `work` in a transaction for which other changes to the complaint wait. */
async function withComplaint<Result>(
  outer: Context,
  reference: string,
  work: (context: Context, row: ComplaintRow) => Promise<Result>,
): Promise<Result> {
  if (!REFERENCE.test(reference)) throw new Refusal('unknown_complaint');
  return outer.db.transaction().execute(async (db) => {
    const row = await db
      .updateTable('complaints')
      .set(({ ref }) => ({ turn: ref('turn') }))
      .where('reference', '=', reference.toUpperCase())
      .returningAll()
      .executeTakeFirst();
    if (!row) throw new Refusal('unknown_complaint');
    return work({ ...outer, db }, row);
  });
}

async function saveChanges(
  { db, now }: Context,
  row: ComplaintRow,
  changes: Partial<FiledComplaint>,
): Promise<FiledComplaint> {
  const { reference, at, updatedAt, priority, status, ...fields } = {
    ...describeComplaint(row),
    ...givenFields(changes),
  };
  const complaint = JSON.stringify({ ...fields, remark: fields.remark || undefined });
  const columns = { complaint, priority: rankPriority(priority), status, updated_at: now };
  await db.updateTable('complaints').set(columns).where('reference', '=', reference).execute();
  return describeComplaint({ ...row, ...columns });
}

export function addToComplaint(outer: Context, request: Input<'addToComplaint'>): Promise<Output<'addToComplaint'>> {
  const { passenger, idempotencyKey, reference: asked, ...added } = request;
  return withComplaint(outer, asked, async (context, row) => {
    const { reference } = row;
    if (row.owner !== passenger) throw new Refusal('unknown_complaint');
    const isNew = await context.db
      .insertInto('complaint_additions')
      .values({ reference, request_key: idempotencyKey })
      .onConflict((conflict) => conflict.doNothing())
      .returning('reference')
      .executeTakeFirst();
    if (!isNew) return { reference };
    if (row.status === 'resolved') throw new Refusal('complaint_resolved');

    // Staff may have set the category and the priority, which a passenger's later words must not undo.
    const { details, category = 'other' } = describeComplaint(row);
    await saveChanges(context, row, {
      ...added,
      details: added.details ? `${details}\n${added.details}` : details,
      category: category === 'other' ? added.category : category,
      priority: PRIORITIES[Math.max(row.priority, rankPriority(added.priority ?? 'low'))],
    });
    return { reference };
  });
}

export const updateComplaint = (
  outer: Context,
  reference: string,
  changes: ComplaintChanges,
): Promise<FiledComplaint> => withComplaint(outer, reference, (context, row) => saveChanges(context, row, changes));

export async function ownComplaints({ db }: Context, { passenger }: Input<'ownComplaints'>): Promise<FiledComplaint[]> {
  const own = db.selectFrom('complaints').selectAll().where('owner', '=', passenger);
  return (await own.orderBy('turn', 'desc').orderBy('created_at', 'desc').execute()).map(describeComplaint);
}

export async function listComplaints(
  { db }: Context,
  count: number,
  skipped: number,
  { order, status }: Listing = {},
): Promise<FiledComplaint[]> {
  const all = db.selectFrom('complaints').selectAll();
  const wanted = status ? all.where('status', '=', status) : all;
  const ordered =
    order === 'priority'
      ? wanted
          .orderBy((row) => row('status', '=', 'resolved'))
          .orderBy('priority', 'desc')
          .orderBy('created_at')
      : wanted.orderBy('created_at', 'desc').orderBy('turn', 'desc');
  return (await ordered.orderBy('reference').limit(count).offset(skipped).execute()).map(describeComplaint);
}
