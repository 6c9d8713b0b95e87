import { existsSync } from 'node:fs';
import { Readable } from 'node:stream';
import { readDocument, readPlainDocument, type Document, type DocumentLimits } from '@bolchal/documents';
import { type Bolchal, type LoadOptions, type Summary, type SummaryOptions } from '@bolchal/nlp';
import { checkSummaryOptions, METHODS, summaryOutline, type Placed } from '@bolchal/nlp/apps';
import { BolchalError } from '@bolchal/text';
import { Option, type Command } from 'commander';
import { findFiles } from '../io/find-files';
import { FORMATS, type Column } from '../io/formats';
import { mapRows, type Outcome } from '../io/map-rows';
import {
  fraction,
  wholeNumber,
  withDocumentLimits,
  withModelOptions,
  withModels,
  withTableOptions,
} from '../options/options';
import { printable, showProgress, type Progress } from '../io/terminal';
import { FILE_FORMATS, fileFormat, writeSummaries, type FileFlags } from '../io/summary-files';
import { formatOption, printOutcomes, readInputRows, type TextFlags } from '../io/text-command';

type Flags = TextFlags & LoadOptions & SummaryOptions & DocumentLimits;
type Row = Summary & { file?: string; ocrPages?: number[] };

// One keeps the cores busy while the next is being read.
const AT_ONCE = 2;
const LOOKS_LIKE_PATH = /^\S*\/\S*$|^[^\n]{1,200}\.(?:txt|md|pdf|docx?)$/i;

const cited = ({ text, page }: Pick<Placed, 'text' | 'page'>): string =>
  printable(text).replace(/ +/g, ' ') + (page ? ` [p. ${page}]` : '');

const COLUMNS: Column<Row>[] = [
  { name: 'file', value: ({ file }) => file },
  { name: 'summary', value: ({ summary }) => summary },
  { name: 'method', value: ({ method }) => method },
  { name: 'statutes', value: ({ statutes }) => statutes.map(cited).join('; ') },
  { name: 'cases', value: ({ cases }) => cases.map(cited).join('; ') },
];

function forPeople({ file, ocrPages, ...summary }: Row): string {
  const sections = summaryOutline(summary).sections.map(({ heading, items }) =>
    [...(heading ? [heading.toUpperCase()] : []), ...items.map((item) => `- ${cited(item)}`)].join('\n'),
  );
  const title = file ? [`== ${printable(file)}${ocrPages ? ' (read by OCR)' : ''}`] : [];
  return `${[...title, ...sections].join('\n\n')}\n\n`;
}

function summarizeEach(nlp: Bolchal, given: string[], flags: Flags, progress: Progress): AsyncIterable<Outcome<Row>> {
  const summarizeDocument = ({ text, pages }: Document): Promise<Summary> => nlp.summarize(text, { ...flags, pages });
  const isDocument = flags.input !== undefined && /\.(?:pdf|docx)$/i.test(flags.input) && !given.length;
  if (flags.input !== undefined && !isDocument) {
    const rows = readInputRows(given, flags, progress);
    return mapRows(rows, flags.maxDocumentCharacters, (text) => summarizeDocument({ text }), AT_ONCE);
  }
  const paths = isDocument ? [flags.input!] : given;

  async function ofFile({ file }: { file: string }, row: number): Promise<Outcome<Row>> {
    try {
      const document = await readDocument(file, flags);
      return { row, fields: {}, result: { file, ...(await summarizeDocument(document)), ocrPages: document.ocrPages } };
    } catch (error) {
      if (!(error instanceof BolchalError)) throw error;
      return { row, fields: { file }, error: new BolchalError(error.code, `${file}: ${error.message}`) };
    }
  }
  return (async function* () {
    if (paths.length && (paths.every(existsSync) || paths.some((path) => LOOKS_LIKE_PATH.test(path)))) {
      const files = await findFiles(paths, 'documents');
      return yield* Readable.from(files.entries()).map(([index, file]) => ofFile(file, index + 1), {
        concurrency: AT_ONCE,
      });
    }
    const document = paths.length
      ? { text: paths.join(' ') }
      : await readPlainDocument(process.stdin, flags.maxDocumentBytes);
    yield { row: 1, fields: {}, result: await summarizeDocument(document) };
  })();
}

export function addSummarizeCommand(program: Command): void {
  withDocumentLimits(withModelOptions(withTableOptions(program.command('summarize'))))
    .description('the sentences that matter in a judgment or an article')
    .argument(
      '[file...]',
      'TXT, PDF or DOCX files, folders of them, or the text; without it, standard input is one document',
    )
    .option('--input <file>', 'a table, or lines of text, with a document in each row')
    .option('--words <n>', "the summary's length (default: 15% of the text, from 100 to 1,000)", wholeNumber(1))
    .option('--sentences <n>', 'or in sentences', wholeNumber(1))
    .option('--ratio <p>', 'or as a share of the text', fraction)
    .addOption(new Option('--method <name>', 'default: by the kind of text').choices(METHODS))
    .addOption(formatOption().choices([...Object.keys(FORMATS), ...FILE_FORMATS]))
    .option('--out <file>', 'write the summaries to a Markdown (.md) or Word (.docx) file')
    .action((given: string[], flags: Flags & FileFlags) => {
      checkSummaryOptions(flags);
      const format = fileFormat(flags);
      return withModels(flags, (nlp) =>
        format
          ? writeSummaries(summarizeEach(nlp, given, flags, showProgress(false)), format, flags.out)
          : printOutcomes(flags, COLUMNS, (progress) => summarizeEach(nlp, given, flags, progress), forPeople),
      );
    });
}
