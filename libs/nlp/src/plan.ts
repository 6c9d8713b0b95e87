import { checkPolicy, type Policy } from '@bolchal/abuse';
import type { Categories } from '@bolchal/aspects';
import { checkLabels } from '@bolchal/classification';
import { createLinker, TAGGERS, type Linker, type LinkEntry, type TaggerName } from '@bolchal/entities';
import { BolchalError, oneOf } from '@bolchal/text';
import { z } from 'zod';
import { DEFAULT_TASKS, TASKS, type AnalyzeOptions, type Task } from './analysis';

/** The options of one call, checked and with their defaults. */
export type Plan = {
  readonly tasks: ReadonlySet<Task>;
  readonly now: Date;
  readonly tagger: TaggerName;
  readonly linker?: Linker;
  readonly categories?: Categories;
  readonly policy?: Policy;
  /** Only for the `intent` task. */
  readonly labels?: readonly string[];
};

const INDIA = '+05:30';
const linkers = new WeakMap<readonly LinkEntry[], Linker>();
const isoMoment = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);

function readMoment(now: Date | string): Date {
  if (typeof now !== 'string') return new Date(now);
  if (!isoMoment.safeParse(now).success) return new Date(NaN);
  const withTime = now.includes('T') ? now : `${now}T00:00`;
  return new Date(/(?:Z|[+-]\d\d:\d\d)$/.test(withTime) ? withTime : withTime + INDIA);
}

/** An ISO 8601 time with no offset is India's. */
export function momentOf(now: Date | string): Date {
  const moment = readMoment(now);
  if (!Number.isNaN(moment.getTime())) return moment;
  throw new BolchalError('invalid_input', `"${now}" is not an ISO 8601 time. Write it as 2026-03-10T09:00:00+05:30.`);
}

function linkerOf(names: readonly LinkEntry[]): Linker {
  const linker = linkers.get(names) ?? createLinker(names);
  linkers.set(names, linker);
  return linker;
}

export function planOf({
  tasks = DEFAULT_TASKS,
  now = new Date(),
  tagger = 'both',
  names,
  categories,
  policy,
  labels,
}: AnalyzeOptions): Plan {
  if (!Array.isArray(tasks) || !tasks.length) {
    throw new BolchalError('invalid_input', `"tasks" must be a list of at least one of: ${TASKS.join(', ')}.`);
  }
  return {
    tasks: new Set(tasks.map((task) => oneOf('task', task, TASKS))),
    now: momentOf(now),
    tagger: oneOf('tagger', tagger, TAGGERS),
    linker: names && linkerOf(names),
    categories,
    policy: policy && checkPolicy(policy) && policy,
    labels: tasks.includes('intent') ? checkLabels(labels) : undefined,
  };
}
