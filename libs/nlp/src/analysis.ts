import type { Moderation, Policy } from '@bolchal/abuse';
import type { Aspect, Categories } from '@bolchal/aspects';
import type { Classification } from '@bolchal/encoder';
import type { Entity, LinkEntry, TaggerName } from '@bolchal/entities';
import type { LanguageResult, Word as TaggedWord } from '@bolchal/language';
import type { Sentiment } from '@bolchal/sentiment';
import type { Span } from '@bolchal/text';
import type { PiiType } from '@bolchal/values';

export type Word = TaggedWord & { readonly lemma: string };

/** What each task adds to a result. */
export type TaskResults = {
  sentences: { sentences: Span[] };
  words: { words: Word[] };
  language: { language: LanguageResult };
  sentiment: { sentiment: Sentiment };
  aspects: { aspects: Aspect[] };
  entities: { entities: Entity[] };
  pii: { pii: (Span & { type: PiiType })[]; masked: string };
  moderation: { moderation: Moderation };
  intent: { intent: Classification };
};

export type Task = keyof TaskResults;

export const TASKS = [
  'sentences',
  'words',
  'language',
  'sentiment',
  'aspects',
  'entities',
  'pii',
  'moderation',
  'intent',
] as const satisfies Task[];
export const DEFAULT_TASKS = ['language', 'sentiment', 'entities'] as const satisfies Task[];
export type DefaultTask = (typeof DEFAULT_TASKS)[number];

type AllResults = TaskResults['sentences'] &
  TaskResults['words'] &
  TaskResults['language'] &
  TaskResults['sentiment'] &
  TaskResults['aspects'] &
  TaskResults['entities'] &
  TaskResults['pii'] &
  TaskResults['moderation'] &
  TaskResults['intent'];

export type PartialAnalysis = { text: string } & Partial<AllResults>;

/** The text, and the fields of the tasks that were asked for. */
export type Analysis<Asked extends Task = DefaultTask> = { text: string } & Pick<
  AllResults,
  Asked | ('pii' extends Asked ? 'masked' : never)
>;

export type AnalyzeOptions<Asked extends Task = Task> = {
  /** By default `language`, `sentiment` and `entities`. */
  readonly tasks?: readonly Asked[];
  /** The moment that dates such as "kal" count from. A string is ISO 8601, in India's time zone unless it names one. */
  readonly now?: Date | string;
  /** Which model finds names: `transformer`, the quick `bilstm`, or by default `both`, which is the most accurate. */
  readonly tagger?: TaggerName;
  /** Your own names and their aliases. An entity that matches one gets its `id`. Reuse the array: it is indexed once. */
  readonly names?: readonly LinkEntry[];
  /** Your own categories of aspects, each with examples. Reuse the object: it is indexed once. */
  readonly categories?: Categories;
  /** For `moderation`: your own thresholds and lists. Reuse the object: it is indexed once. */
  readonly policy?: Policy;
  /** For `intent`: the labels to choose among, in plain words. */
  readonly labels?: readonly string[];
  /** Stops work that has not started yet. */
  readonly signal?: AbortSignal;
  /** Runs on what the other calls leave of the cores, and is never refused as `busy`. */
  readonly background?: boolean;
};
