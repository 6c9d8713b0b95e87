import type { DocumentLimits } from '@bolchal/documents';
import { checkText, type Bolchal, type Keyword, type LoadOptions, type SearchIndex, type Where } from '@bolchal/nlp';
import { INDEX_NAME } from '@bolchal/nlp/apps';
import { BolchalError } from '@bolchal/text';
import type { Command } from 'commander';
import type { Column } from '../io/formats';
import { wholeNumber, withDocumentLimits, withModelOptions, withModels, withTableOptions } from '../options/options';
import { whereOption } from '../options/where-option';
import { checkOutputFolder, kindOfFolder } from '../io/output-folder';
import { readPassages } from '../io/passages';
import { showProgress } from '../io/terminal';
import { formatOption, printResults, textCommand, readAllTexts, type TextFlags } from '../io/text-command';

type Flags = TextFlags &
  LoadOptions &
  DocumentLimits & { in: string; top: number; save?: string; answer?: boolean; where?: Where };
type Row = { text: string; score: number; passage?: object };

function describeSource(found: Row): string {
  const { file, page, row } = (found.passage ?? found) as { file?: string; page?: number; row?: number };
  return file ? file + (page ? `, page ${page}` : '') : row ? `row ${row}` : '';
}

const SCORE: Column<{ score: number }> = {
  name: 'score',
  value: ({ score }) => score,
  show: ({ score }) => score.toFixed(2),
  width: 5,
};
const COLUMNS: Column<Row>[] = [
  SCORE,
  { name: 'source', value: describeSource, width: 10 },
  { name: 'text', value: ({ text }) => text },
];
const KEYWORD_COLUMNS: Column<Keyword>[] = [
  SCORE,
  { name: 'count', value: ({ count }) => count, width: 5 },
  { name: 'text', value: ({ text }) => text },
];

async function openOrBuildIndex(nlp: Bolchal, flags: Flags): Promise<SearchIndex> {
  if ((await kindOfFolder(flags.in)) === INDEX_NAME) return nlp.openIndex(flags.in);
  const passages = await readPassages(flags.in, flags);
  const progress = showProgress(true, '');
  return nlp.index(passages, { onProgress: progress.read }).finally(progress.stop);
}

async function search(words: string[], flags: Flags): Promise<void> {
  const query = words.join(' ');
  if (words.length || !flags.save) checkText(query, flags.maxCharacters, 'The query');
  if (flags.save) await checkOutputFolder(flags.save, INDEX_NAME);
  await withModels(flags, async (nlp) => {
    const index = await openOrBuildIndex(nlp, flags);
    if (flags.save)
      await index.save(flags.save).then(() => console.error(`Saved ${index.size} passages in "${flags.save}".`));
    if (!words.length) return;
    const found = flags.answer ? [(await index.answer(query, flags)) ?? []].flat() : await index.search(query, flags);
    if (!found.length) console.error(flags.answer ? 'No passage answers that.' : 'No passage was found.');
    const inputFields = (row: Row): unknown => ((row.passage ?? row) as { input?: unknown }).input;
    await printResults(flags, COLUMNS, found, inputFields);
  });
}

export function addSearchCommands(program: Command): void {
  withDocumentLimits(withModelOptions(withTableOptions(program.command('search'))))
    .description("rank a table's rows or a folder's passages, across scripts")
    .argument('[query...]', 'may be left out with --save')
    .requiredOption('--in <path>', 'a table, a document, a folder of documents, or a saved index')
    .option('--top <n>', 'how many', wholeNumber(1), 10)
    .option('--answer', 'give the one sentence that answers the query, or none')
    .addOption(whereOption('only passages whose field has this value'))
    .option('--save <folder>', 'keep the index, to give to --in later')
    .addOption(formatOption())
    .action(search);

  withModelOptions(textCommand(program, 'keywords', 'the phrases that a text, or all the rows, are about'))
    .option('--top <n>', 'how many', wholeNumber(1), 10)
    .action(async (words: string[], flags: TextFlags & LoadOptions & { top: number }) => {
      const texts = await readAllTexts(words, flags);
      if (!texts.length)
        throw new BolchalError('invalid_input', 'The input is empty. Give a text, or a file with some rows.');
      await printResults(flags, KEYWORD_COLUMNS, await withModels(flags, (nlp) => nlp.keywords(texts, flags)));
    });
}
