import { OTHER } from '@bolchal/nlp/apps';
import type { Alert, Filter } from '@bolchal/review-views';
import { idsWhere } from '../reviews';
import type { Ask } from './ask';
import { findChanges, type FoundChange } from './changes';
import { byDay, type Complaints } from './complaints';
import { passes } from './filter';
import { surprise } from './surprise';
import type { Group } from './tallies';

type Jump = FoundChange & { readonly subject: Pick<Filter, 'problem' | 'category' | 'label'> };
type Incident = { readonly lead: Jump; readonly others: Jump[]; readonly reviews: ReadonlySet<number> };

// An incident explains another jump only if it holds this much of that jump's excess.
const LEAST_SHARED = 0.25;

const overlap = (left: Jump, right: Jump): boolean => left.from <= right.to && right.from <= left.to;

function findJumps(all: readonly Complaints[], days: readonly Group[], subject: (name: string) => Jump['subject']) {
  const jumps = all.flatMap((own) =>
    findChanges(byDay(own, days)).map((change): Jump => ({ ...change, subject: subject(own.name) })),
  );
  return jumps.filter(({ kind }) => kind !== 'fall').sort((left, right) => right.strength - left.strength);
}

/** Whether a jump would be none without the reviews that it shares with stronger ones. */
function isExplained({ complaints, reviews, usual, strength, least }: Jump, shared: number): boolean {
  const excess = complaints - usual * reviews;
  const asUsual = { hits: usual * reviews, reviews };
  const left = surprise({ hits: complaints - shared, reviews }, asUsual);
  const whole = surprise({ hits: complaints, reviews }, asUsual);
  return shared >= LEAST_SHARED * excess && (strength * left) / whole < Math.max(least, strength / 4);
}

function toAlert({ lead, others }: Incident): Alert {
  const { subject, from, to, complaints: negative, reviews, usual, kind } = lead;
  const subjects = others.map((jump) => jump.subject);
  return {
    problem: subject.problem,
    category: [subject, ...subjects].find(({ category }) => category)?.category ?? OTHER,
    ...{ from, to, negative, reviews, usual, isOngoing: kind === 'rise' },
    alongside: [...new Set(subjects.flatMap(({ problem }) => problem ?? []))],
  };
}

/** One alert for each incident, the latest first. A problem names it if one jumped, and otherwise an aspect. */
export async function findAlerts(
  { db, set, filter }: Ask,
  days: readonly Group[],
  problems: readonly Complaints[],
  aspects: readonly Complaints[],
): Promise<Alert[]> {
  const named = aspects.filter(({ name }) => name !== OTHER);
  const jumps = [
    ...findJumps(problems, days, (problem) => ({ problem })),
    ...findJumps(named, days, (category) => ({ category, label: 'negative' })),
  ];
  const incidents: Incident[] = [];
  for (const jump of jumps) {
    const own = idsWhere(db, passes(set, filter)).where(passes(set, { ...jump.subject, from: jump.from, to: jump.to }));
    const isAlone = !jumps.some((other) => other !== jump && overlap(jump, other));
    const ids = isAlone ? [] : (await own.execute()).map(({ id }) => id);
    const sharing = incidents
      .filter(({ lead }) => overlap(lead, jump))
      .map((incident) => ({ incident, shared: ids.filter((id) => incident.reviews.has(id)) }))
      .sort((left, right) => right.shared.length - left.shared.length);
    const shared = new Set(sharing.flatMap((each) => each.shared)).size;
    if (shared && isExplained(jump, shared)) sharing[0]!.incident.others.push(jump);
    else incidents.push({ lead: jump, others: [], reviews: new Set(ids) });
  }
  return incidents.map(toAlert).sort((left, right) => right.from.localeCompare(left.from));
}
