import { DEFAULT_TASKS, HARMS, TAGGERS, TASKS } from '@bolchal/nlp';
import type { Analysis, LoadOptions, Span, TaggerName, Task } from '@bolchal/nlp';
import { Option, type Command } from 'commander';
import { categoriesOption, readCategories } from '../io/categories-file';
import type { Column } from '../io/formats';
import { readNames } from '../io/names-file';
import { commaList, withModelOptions, withModels } from '../options/options';
import { policyOption, readPolicy } from '../io/policy-file';
import { runTextJob, textCommand, type TextFlags } from '../io/text-command';

type Flags = TextFlags &
  LoadOptions & {
    tasks: Task[];
    now?: string;
    tagger?: TaggerName;
    names?: string;
    categories?: string;
    policy?: string;
    labels?: string[];
  };
type Result = Analysis<Task>;

const listed = (spans: readonly (Span & { type?: string })[]): string =>
  spans.map(({ type, text }) => (type ? `${text} (${type})` : text)).join(' · ') || '-';

const spansColumn = (name: 'sentences' | 'words' | 'entities' | 'pii'): Column<Result> => ({
  name,
  value: (result) => result[name],
  show: (result) => listed(result[name]),
});

const COLUMNS: Record<Task, Column<Result>[]> = {
  sentences: [spansColumn('sentences')],
  words: [spansColumn('words')],
  language: [
    { name: 'language', value: ({ language }) => language.code, width: 8 },
    { name: 'script', value: ({ language }) => language.script, width: 6 },
    { name: 'language_score', value: ({ language }) => language.score, detail: true },
    { name: 'code_mixed', value: ({ language }) => language.codeMixed, detail: true },
  ],
  sentiment: [
    { name: 'sentiment', value: ({ sentiment }) => sentiment.label, width: 9 },
    {
      name: 'sentiment_score',
      value: ({ sentiment }) => sentiment.score,
      show: ({ sentiment }) => sentiment.score.toFixed(2),
      width: 15,
    },
  ],
  aspects: [
    {
      name: 'aspects',
      value: ({ aspects }) => aspects,
      show: ({ aspects }) =>
        listed(aspects.map((aspect) => ({ ...aspect, type: `${aspect.category}, ${aspect.label}` }))),
    },
  ],
  entities: [spansColumn('entities')],
  pii: [spansColumn('pii'), { name: 'masked', value: ({ masked }) => masked }],
  moderation: [
    { name: 'action', value: ({ moderation }) => moderation.action, width: 6 },
    { name: 'reasons', value: ({ moderation }) => moderation.reasons.join(','), width: 16 },
    {
      name: 'evidence',
      value: ({ moderation }) => moderation.evidence,
      show: ({ moderation }) => listed(moderation.evidence),
    },
    ...HARMS.map((harm): Column<Result> => ({
      name: `${harm}_score`,
      value: ({ moderation }) => moderation.scores[harm],
      detail: true,
    })),
  ],
  intent: [
    { name: 'intent', value: ({ intent }) => intent.label, width: 16 },
    {
      name: 'intent_score',
      value: ({ intent }) => intent.score,
      show: ({ intent }) => intent.score.toFixed(2),
      width: 12,
    },
  ],
};

export const taggerOption = (): Option => new Option('--tagger <model>', 'the model that finds names').choices(TAGGERS);

export function addAnalyzeCommand(program: Command): void {
  withModelOptions(textCommand(program, 'analyze', 'find sentiment, entities, language and more'))
    .addOption(
      new Option('--tasks <a,b>', TASKS.join(', ')).argParser(commaList).default(DEFAULT_TASKS, DEFAULT_TASKS.join()),
    )
    .option('--now <time>', 'the ISO 8601 time that dates such as "kal" count from')
    .addOption(taggerOption())
    .option('--names <file>', 'a table with the columns id and name, to link entities to')
    .addOption(categoriesOption())
    .addOption(policyOption())
    .option('--labels <a,b>', 'what the intent task chooses among', commaList)
    .action(async (words: string[], flags: Flags) => {
      const { tasks, tagger, labels, now = new Date() } = flags;
      const options = {
        tasks,
        tagger,
        now,
        labels,
        policy: await readPolicy(flags.policy),
        categories: await readCategories(flags.categories),
        names: flags.names === undefined ? undefined : await readNames(flags.names),
      };
      await withModels(flags, async (nlp) => {
        // Checks the options before any input is read.
        await nlp.analyze([], options);
        await runTextJob(words, flags, {
          work: (text) => nlp.analyze(text, options),
          columns: [
            { name: 'text', value: ({ text }) => text },
            ...[...new Set(tasks)].flatMap((task) => COLUMNS[task]),
          ],
        });
      });
    });
}
