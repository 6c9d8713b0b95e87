import { EMPTY_READING, type Branch } from '@bolchal/encoder';
import { lazily } from '@bolchal/runtime';
import { BolchalError, oneOf } from '@bolchal/text';
import { DEFAULT_TASKS, TASK_TABLE, TASKS, type AnalyzeOptions, type PartialAnalysis } from './analysis';
import type { Models } from './models';
import { Subject } from './subject';
import type { OpenTask } from './task';

async function isCovered(subject: Subject, { covers }: OpenTask<object>): Promise<boolean> {
  return !covers || (await subject.language()).mayBeIn(covers.languages);
}

/** However many of the tasks need the trunk, a short text passes through it once. */
async function analyzeText(text: string, tasks: readonly OpenTask<object>[], models: Models): Promise<PartialAnalysis> {
  const subject = new Subject(text, models.identifier);
  const covering = new Set<OpenTask<object>>();
  const branches = new Set<Branch>();
  for (const task of tasks) {
    if (!(await isCovered(subject, task))) continue;
    covering.add(task);
    const branch = await task.branch?.(subject);
    if (branch) branches.add(branch);
  }
  const reading = branches.size ? await (await models.encoder()).read(subject.words, [...branches]) : EMPTY_READING;
  const results = tasks.map((task) => (covering.has(task) ? task.decode(subject, reading) : task.covers!.otherwise()));
  return Object.assign({ text }, ...(await Promise.all(results)));
}

/** Checks a call's options at once, and opens its models for the first text. */
export function analyzer(options: AnalyzeOptions, models: Models): (text: string) => Promise<PartialAnalysis> {
  const { tasks = DEFAULT_TASKS } = options;
  if (!Array.isArray(tasks) || !tasks.length) {
    throw new BolchalError('invalid_input', `"tasks" must be a list of at least one of: ${TASKS.join(', ')}.`);
  }
  const definitions = [...new Set(tasks)].map((name) => TASK_TABLE[oneOf('task', name, TASKS)]);
  const checked = definitions.map((definition) => definition.options?.check(options));
  const opened = lazily(() => Promise.all(definitions.map((definition, at) => definition.open(models, checked[at]))));
  return async (text) => analyzeText(text, await opened(), models);
}
