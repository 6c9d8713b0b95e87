import type { Scheduling } from './scheduler';
import type { TaskDefinition } from './task';
import * as table from './task-table';

type Table = typeof table;
export type Task = keyof Table;

export const TASK_TABLE: Readonly<Record<Task, TaskDefinition>> = table;
export const TASKS = Object.keys(table) as readonly Task[];
export const DEFAULT_TASKS = ['language', 'sentiment', 'entities'] as const satisfies Task[];
export type DefaultTask = (typeof DEFAULT_TASKS)[number];

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Results<Asked extends Task> = Merged<Parameters<Table[Asked]['columns'][number]['value']>[0]>;
type TaskOptions = Merged<Parameters<NonNullable<Table[Task]['options']>['check']>[0]>;

/** The text, and the fields of the tasks that were asked for. */
export type Analysis<Asked extends Task = DefaultTask> = { text: string } & Results<Asked>;
export type PartialAnalysis = { text: string } & Partial<Results<Task>>;

export type AnalyzeOptions<Asked extends Task = Task> = {
  /** By default `language`, `sentiment` and `entities`. */
  readonly tasks?: readonly Asked[];
} & TaskOptions &
  Scheduling;
