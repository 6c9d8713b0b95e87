import { once } from 'node:events';
import { Readable } from 'node:stream';
import { readTextRows, type TextRow } from '@bolchal/tables';
import { checkText } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';
import { Option, type Command } from 'commander';
import { FORMATS, inProse, type Column } from './formats';
import { mapRows, type Outcome } from './map-rows';
import { tableOptions, withTableOptions, type TableFlags } from '../options/options';
import { printable, showProgress, type Progress } from './terminal';

export type TextFlags = TableFlags & { input?: string; format?: keyof typeof FORMATS; maxCharacters: number };

export type TextJob<Result> = {
  readonly work: (text: string, fields: Record<string, unknown>) => Promise<Result> | Result;
  readonly columns: readonly Column<Result>[];
};

export const formatOption = (): Option =>
  new Option('--format <format>', 'default: table on a terminal, otherwise jsonl').choices(Object.keys(FORMATS));

/** Declares a command that takes its text as an argument, on standard input or from a file. */
export function textCommand(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument('[text...]', 'the text; without it, each line of standard input is one')
    .option('--input <file>', 'lines of text, or a table: CSV, Excel, ODS or JSON')
    .addOption(formatOption());
  return withTableOptions(command);
}

export function readInputRows(
  words: readonly string[],
  flags: TextFlags,
  progress: Progress,
): AsyncIterable<TextRow> | TextRow[] {
  const { input } = flags;
  if (!words.length) {
    const source = input === undefined || input === '-' ? process.stdin : input;
    return readTextRows(source, { ...tableOptions(flags), onProgress: progress.read });
  }
  if (input !== undefined) throw new BolchalError('invalid_input', 'Give a text or --input, not both.');
  const text = words.join(' ');
  checkText(text, flags.maxCharacters);
  return [{ row: 1, fields: {}, text }];
}

/** All the input's texts at once. A row that cannot be read is named, and left out. */
export async function readAllTexts(words: readonly string[], flags: TextFlags): Promise<string[]> {
  const texts: string[] = [];
  for await (const outcome of mapRows(readInputRows(words, flags, showProgress(false)), flags.maxCharacters, String)) {
    if ('error' in outcome) console.error(`Left out: ${printable(outcome.error.message)}`);
    else texts.push(outcome.result);
  }
  return texts;
}

const outputFormat = ({ format }: TextFlags): keyof typeof FORMATS =>
  format ?? (process.stdout.isTTY ? 'table' : 'jsonl');

async function print(chunks: AsyncIterable<string>): Promise<void> {
  for await (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

/** Prints results that are not one for each row in. */
export function printResults<Result>(
  flags: TextFlags,
  columns: readonly Column<Result>[],
  results: readonly Result[],
  fieldsOf: (result: Result) => unknown = () => ({}),
): Promise<void> {
  const outcomes = results.map((result, index) => ({ row: index + 1, fields: fieldsOf(result) ?? {}, result }));
  return print(FORMATS[outputFormat(flags)](Readable.from(outcomes), columns));
}

export function runTextJob<Result>(words: readonly string[], flags: TextFlags, job: TextJob<Result>): Promise<void> {
  return printOutcomes(flags, job.columns, (progress) =>
    mapRows(readInputRows(words, flags, progress), flags.maxCharacters, job.work),
  );
}

/** Streams one row out for each row in. A bad row is reported in its place, and fails the command only if all are. */
export async function printOutcomes<Result>(
  flags: TextFlags,
  columns: readonly Column<Result>[],
  outcomesOf: (progress: Progress) => AsyncIterable<Outcome<Result>>,
  forPeople?: (result: Result) => string,
): Promise<void> {
  const { stdout } = process;
  const progress = showProgress(flags.input !== undefined && !stdout.isTTY);
  const started = performance.now();
  let rows = 0;
  let failed = 0;
  let firstError: BolchalError | undefined;

  async function* counted(): AsyncIterable<Outcome<Result>> {
    for await (const outcome of outcomesOf(progress)) {
      progress.count(++rows);
      if ('error' in outcome && failed++ === 0) firstError = outcome.error;
      yield outcome;
    }
    if (!rows) throw new BolchalError('invalid_input', 'The input is empty. Give a text, or a file with some rows.');
  }

  try {
    const format = outputFormat(flags);
    await print(format === 'table' && forPeople ? inProse(counted(), forPeople) : FORMATS[format](counted(), columns));
  } finally {
    progress.stop();
  }
  if (failed === rows) throw firstError;
  if (flags.input !== undefined)
    console.error(`${rows} rows in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
  if (firstError)
    console.error(`${failed} of ${rows} rows could not be read. The first: ${printable(firstError.message)}`);
}
