import { createHash } from 'node:crypto';
import { OTHER } from '@bolchal/nlp/apps';
import { addDays, type Alert } from '@bolchal/review-views';
import { retryAfter, webhookPoster, type WebhookSettings } from '@bolchal/server';
import { maskSecrets } from '@bolchal/values';
import { FINDERS } from './findings/findings';
import type { ReviewSet } from './sets';
import type { Database } from './tables';

// An old export is full of old jumps, which nobody needs to be woken for.
const RECENT_DAYS = 14;
// An incident that outlasts these days becomes the usual state, and so is not posted again.
const DAYS_SEARCHED = 100;
const DAYS_APART = 7;

/** An alert that 0.2.0 stored has no problems. */
type Told = Pick<Alert, 'category' | 'from' | 'to'> & Partial<Alert>;

/** As reviews come in, an incident's days shift, and another of its problems may take the lead. */
function isSameIncident(told: Told, alert: Alert): boolean {
  const subjects = ({ problem, category, alongside = [] }: Told): string[] =>
    [problem, ...alongside, category !== OTHER && `aspect ${category}`].flatMap((subject) => subject || []);
  const isNear = alert.from <= addDays(told.to, DAYS_APART) && told.from <= alert.to;
  return isNear && subjects(alert).some((subject) => subjects(told).includes(subject));
}

async function recordAlerts(db: Database, { id: set, name }: ReviewSet, now: Date): Promise<void> {
  await db.updateTable('review_sets').set({ changed: 0 }).where('id', '=', set).execute();
  const { latest } = await db
    .selectFrom('reviews')
    .select(({ fn }) => fn.max('date').as('latest'))
    .where('set_id', '=', set)
    .executeTakeFirstOrThrow();
  if (!latest) return;
  const { alerts } = await FINDERS.aspects({ db, set, filter: { from: addDays(latest, -DAYS_SEARCHED) } });
  const bodies = await db.selectFrom('review_alerts').select('body').where('set_id', '=', set).execute();
  const told: Told[] = bodies.map(({ body }) => JSON.parse(body));
  for (const alert of alerts.filter(({ to }) => to > addDays(latest, -RECENT_DAYS))) {
    if (told.some((each) => isSameIncident(each, alert))) continue;
    const key = [set, alert.problem ?? alert.category, alert.from].join();
    const id = `alert_${createHash('sha256').update(key).digest('hex').slice(0, 24)}`;
    const row = {
      id,
      set_id: set,
      body: JSON.stringify({ set, name: maskSecrets(name), ...alert }),
      notify_at: now.toISOString(),
      attempts: 0,
    };
    await db
      .insertInto('review_alerts')
      .values(row)
      .onConflict((each) => each.doNothing())
      .execute();
  }
}

/** Gives a chore that posts each new alert once, and again until it is taken. A set that `isBusy` is half there. */
export function alertNotifier(
  db: Database,
  webhook: WebhookSettings,
  isBusy: (set: ReviewSet) => Promise<boolean>,
): () => Promise<boolean> {
  const post = webhookPoster(webhook, 'BOLCHAL_ALERT_SECRET');
  return async () => {
    const now = new Date();
    for (const set of await db.selectFrom('review_sets').selectAll().where('changed', '=', 1).execute()) {
      if (!(await isBusy(set))) await recordAlerts(db, set, now);
    }
    for (const { id, body, attempts } of await db
      .selectFrom('review_alerts')
      .selectAll()
      .where('notify_at', '<=', now.toISOString())
      .execute()) {
      // Setting the next attempt first keeps other servers off it, and survives a crash.
      const own = db.updateTable('review_alerts').where('id', '=', id);
      const claim = own
        .where('attempts', '=', attempts)
        .set({ attempts: attempts + 1, notify_at: retryAfter(attempts, new Date()) });
      if (!(await claim.returning('id').executeTakeFirst())) continue;
      if (await post(id, { type: 'reviews.alert', timestamp: now, data: JSON.parse(body) }))
        await own.set({ notify_at: null }).execute();
    }
    return false;
  };
}
