import { DEFAULT_TASKS, TAGGERS, TASKS } from '@bolchal/nlp';
import type { LoadOptions, PartialAnalysis, TaggerName, Task } from '@bolchal/nlp';
import { TASK_TABLE } from '@bolchal/nlp/apps';
import { Option, type Command } from 'commander';
import { categoriesOption, readCategories } from '../io/categories-file';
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

const TASK_HELP = ['\nTasks:', ...TASKS.map((task) => `  ${task.padEnd(12)}${TASK_TABLE[task].summary}`)].join('\n');

export const taggerOption = (): Option => new Option('--tagger <model>', 'the model that finds names').choices(TAGGERS);

export function addAnalyzeCommand(program: Command): void {
  withModelOptions(textCommand(program, 'analyze', 'find sentiment, entities, language and more'))
    .addOption(
      new Option('--tasks <a,b>', 'some of the tasks below')
        .argParser(commaList)
        .default(DEFAULT_TASKS, DEFAULT_TASKS.join()),
    )
    .option('--now <time>', 'the ISO 8601 time that dates such as "kal" count from')
    .addOption(taggerOption())
    .option('--names <file>', 'a table with the columns id and name, to link entities to')
    .addOption(categoriesOption())
    .addOption(policyOption())
    .option('--labels <a,b>', 'what the intent task chooses among', commaList)
    .addHelpText('after', TASK_HELP)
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
        await runTextJob<PartialAnalysis>(words, flags, {
          work: (text) => nlp.analyze(text, options),
          columns: [
            { name: 'text', value: ({ text }) => text },
            ...[...new Set(tasks)].flatMap((task) => TASK_TABLE[task].columns),
          ],
        });
      });
    });
}
