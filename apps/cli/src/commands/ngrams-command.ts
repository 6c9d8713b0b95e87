import { LanguageModel, type Perplexity } from '@bolchal/nlp';
import { saveFile } from '@bolchal/runtime';
import type { Command } from 'commander';
import type { Column } from '../io/formats';
import { maxCharactersOption, readLanguageModel, wholeNumber } from '../options/options';
import { printResults, textCommand, readAllTexts, type TextFlags } from '../io/text-command';

const COLUMNS: Column<Perplexity>[] = (['perplexity', 'words', 'unknown'] as const).map((name) => ({
  name,
  value: (result) => result[name],
  show: (result) => String(+result[name].toFixed(3)),
  width: 10,
}));

export function addNgramsCommand(program: Command): void {
  const command = program.command('ngrams').description('a Kneser-Ney language model of your own texts');
  textCommand(command, 'train', 'learn one, to give to --language-model')
    .requiredOption('--out <file>', 'where it goes')
    .option('--order <n>', 'the longest run of words that it counts', wholeNumber(1, 5), 3)
    .addOption(maxCharactersOption())
    .action(async (words: string[], flags: TextFlags & { out: string; order: number }) => {
      const model = LanguageModel.train(await readAllTexts(words, flags), flags);
      await saveFile(flags.out, model.toBytes());
      console.error(`Saved a model of ${model.vocabulary.length} different words in "${flags.out}".`);
    });
  textCommand(command, 'perplexity', 'how surprising it finds other texts, taken together')
    .requiredOption('--model <file>', 'what `bolchal ngrams train` wrote')
    .addOption(maxCharactersOption())
    .action(async (words: string[], flags: TextFlags & { model: string }) => {
      await printResults(flags, COLUMNS, [readLanguageModel(flags.model).perplexity(await readAllTexts(words, flags))]);
    });
}
