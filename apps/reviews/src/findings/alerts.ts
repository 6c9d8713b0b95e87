import { OTHER } from '@bolchal/nlp/apps';
import type { Alert, Filter } from '@bolchal/review-views';
import { findChanges, type FoundChange } from './changes';
import { byDay, idsDuring, weightAmong, type Complaints } from './complaints';
import { surprise } from './surprise';
import type { Group } from './tallies';

type Jump = FoundChange & { readonly subject: Pick<Filter, 'problem' | 'category'>; readonly ids: number[] };
type Incident = { readonly lead: Jump; readonly others: Jump[] };

// An incident explains another jump only if it holds this much of that jump's excess.
const LEAST_SHARED = 0.25;

function findJumps(all: readonly Complaints[], days: readonly Group[], kind: keyof Jump['subject']): Jump[] {
  const jumps = all.flatMap((own) =>
    findChanges(byDay(own, days), weightAmong(all, own))
      .filter((change) => change.kind !== 'fall')
      .map((change) => ({ ...change, subject: { [kind]: own.name }, ids: idsDuring(own, change) })),
  );
  return jumps.sort((left, right) => right.strength - left.strength);
}

/** Whether a jump would be none without the reviews that it shares with stronger ones. */
function isExplained({ complaints, reviews, usual, strength, least }: Jump, shared: number): boolean {
  const excess = complaints - usual * reviews;
  const asUsual = { hits: usual * reviews, reviews };
  const left = surprise({ hits: complaints - shared, reviews }, asUsual);
  const whole = surprise({ hits: complaints, reviews }, asUsual);
  return shared >= LEAST_SHARED * excess && (strength * left) / whole < Math.max(least, strength / 4);
}

function commonest(incidents: readonly Incident[]): Incident {
  const counts = new Map<Incident, number>();
  for (const incident of incidents) counts.set(incident, (counts.get(incident) ?? 0) + 1);
  return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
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
export function findAlerts(
  days: readonly Group[],
  problems: readonly Complaints[],
  aspects: readonly Complaints[],
): Alert[] {
  const named = aspects.filter(({ name }) => name !== OTHER);
  const incidents: Incident[] = [];
  const incidentByReview = new Map<number, Incident>();
  for (const jump of [...findJumps(problems, days, 'problem'), ...findJumps(named, days, 'category')]) {
    const unclaimed = jump.ids.filter((id) => !incidentByReview.has(id));
    const shared = jump.ids.length - unclaimed.length;
    if (shared && isExplained(jump, shared)) {
      commonest(jump.ids.flatMap((id) => incidentByReview.get(id) ?? [])).others.push(jump);
      continue;
    }
    incidents.push({ lead: jump, others: [] });
    for (const id of unclaimed) incidentByReview.set(id, incidents.at(-1)!);
  }
  return incidents.map(toAlert).sort((left, right) => right.from.localeCompare(left.from));
}
