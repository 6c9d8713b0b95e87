import { checkText, type Classified, type Example, type LoadOptions, type TrainOptions } from '@bolchal/nlp';
import { CLASSIFIER_METHODS } from '@bolchal/nlp/apps';
import { readRasaExamples, readTextRows } from '@bolchal/tables';
import { BolchalError } from '@bolchal/text';
import { Option, type Command } from 'commander';
import type { Column } from '../io/formats';
import { tableOptions, withModelOptions, withModels, withTableOptions, type TableFlags } from '../options/options';
import { checkOutputFolder, kindOfFolder } from '../io/output-folder';
import { printable, showProgress } from '../io/terminal';
import { runTextJob, textCommand, type TextFlags } from '../io/text-command';

type TrainFlags = LoadOptions & TableFlags & TrainOptions & { out: string; format: string; maxCharacters: number };

const KIND = 'classifier';

const COLUMNS: Column<Classified>[] = [
  { name: 'text', value: ({ text }) => text },
  { name: 'label', value: ({ label }) => label, width: 18 },
  { name: 'score', value: ({ score }) => score, show: ({ score }) => score.toFixed(2), width: 5 },
];
const ATTENTION: Column<Classified> = {
  name: 'attention',
  value: ({ attention }) => attention!.map(({ text, weight }) => `${text} ${weight.toFixed(2)}`).join(' · '),
};

async function readExamples(file: string, flags: TrainFlags): Promise<Example[]> {
  if (/\.ya?ml$/i.test(file)) return readRasaExamples(file);
  const examples: Example[] = [];
  for await (const row of readTextRows(file, { ...tableOptions(flags), needsLabel: true })) {
    if ('error' in row) console.error(`Left out: ${printable(row.error.message)}`);
    else examples.push({ text: row.text, label: row.label!, row: row.row });
  }
  return examples;
}

async function train(file: string, flags: TrainFlags): Promise<void> {
  const examples = await readExamples(file, flags);
  for (const { text, row } of examples) checkText(text, flags.maxCharacters, `The text of row ${row}`);
  await checkOutputFolder(flags.out, KIND);
  const progress = showProgress(true, '');
  const classifier = await withModels(flags, (nlp) =>
    nlp.train(examples, { ...flags, onProgress: progress.read }),
  ).finally(progress.stop);
  await classifier.save(flags.out);
  for (const warning of classifier.warnings) console.error(printable(warning));
  const { comparison, method, labels, threshold } = classifier.settings;
  if (flags.format !== 'table') return console.log(JSON.stringify(classifier.settings));
  const cells = comparison.map((each) => [
    each.method,
    { accuracy: +each.accuracy.toFixed(3), 'macro F1': +each.macroF1.toFixed(3) },
  ]);
  console.log(`${examples.length} examples of ${labels.length} labels, in cross-validation:`);
  console.table(Object.fromEntries(cells));
  console.log(`Kept "${method}" in ${flags.out}. A text that scores under ${threshold.toFixed(2)} gets "none".`);
}

export function addClassifierCommands(program: Command): void {
  withModelOptions(withTableOptions(program.command('train')))
    .description('learn your own labels from examples')
    .argument('<file>', 'a table with text and label columns, or Rasa NLU YAML')
    .requiredOption('--out <folder>', 'where the classifier goes')
    .option('--label-column <name>', "the label's column (default: found by its name)")
    .option('--augment', 'also learn from each text in the other script, and misspelt')
    .addOption(new Option('--method <name>', 'fit this one, and compare no others').choices(CLASSIFIER_METHODS))
    .addOption(new Option('--format <format>').choices(['table', 'json', 'jsonl']).default('table'))
    .action(train);

  withModelOptions(textCommand(program, 'classify', 'give texts your own labels'))
    .requiredOption('--model <folder>', 'what `bolchal train` wrote')
    .action(async (words: string[], flags: TextFlags & LoadOptions & { model: string }) => {
      if ((await kindOfFolder(flags.model)) !== KIND) {
        throw new BolchalError(
          'not_found',
          `There is no classifier in "${flags.model}". Make one with: bolchal train FILE --out FOLDER`,
        );
      }
      await withModels(flags, async (nlp) => {
        const classifier = await nlp.openClassifier(flags.model);
        const columns = classifier.settings.method === 'attention' ? [...COLUMNS, ATTENTION] : COLUMNS;
        await runTextJob(words, flags, { work: (text) => classifier.classify(text), columns });
      });
    });
}
