import { readFileSync } from 'node:fs';
import { DOCUMENT_LIMITS } from '@bolchal/documents';
import { TABLE_LIMITS, type TextRowOptions } from '@bolchal/tables';
import { LanguageModel, load, MAX_CHARACTERS, type Bolchal, type LoadOptions } from '@bolchal/nlp';
import { AUDIO_LIMITS } from '@bolchal/nlp/apps';
import { explainFileError } from '@bolchal/text';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { printable } from '../io/terminal';

export function wholeNumber(least: number, greatest = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= greatest) return Number(value);
    const range = greatest === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${greatest}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function fraction(value: string): number {
  if (/^[\d.]+$/.test(value) && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError('Give a number from 0 to 1.');
}

export function webAddress(value: string): string {
  if (/^https?:$/.test(URL.parse(value)?.protocol ?? '')) return value;
  throw new InvalidArgumentError('Give an address that starts with http:// or https://.');
}

export function readLanguageModel(path: string): LanguageModel {
  try {
    return LanguageModel.fromBytes(readFileSync(path));
  } catch (cause) {
    throw explainFileError(path, cause);
  }
}

export const commaList = (value: string): string[] => value.split(/\s*,\s*/).filter(Boolean);

/** An option that can also be set in the environment: `--max-texts` as `BOLCHAL_MAX_TEXTS`. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`BOLCHAL_${option.name().replaceAll('-', '_').toUpperCase()}`);
}

export function limit(flags: string, description: string, byDefault?: number): Option {
  return setting(flags, description).argParser(wholeNumber(1)).default(byDefault);
}

export const maxCharactersOption = (): Option => limit('--max-characters <n>', 'the longest text', MAX_CHARACTERS);

export function withModelOptions(command: Command): Command {
  return command
    .addOption(setting('--models <folder>', 'a folder of your own models'))
    .addOption(limit('--workers <n>', 'the most inference processes (default: one for each core)'))
    .addOption(maxCharactersOption());
}

export function withAudioLimits(command: Command): Command {
  return command
    .addOption(limit('--max-audio-bytes <n>', 'the largest recording', AUDIO_LIMITS.maxAudioBytes))
    .addOption(limit('--max-audio-seconds <n>', 'the longest recording', AUDIO_LIMITS.maxAudioSeconds));
}

export const withLanguageModel = (command: Command): Command =>
  command.addOption(
    setting('--language-model <file>', 'your own Hindi n-grams, for speech').argParser(readLanguageModel),
  );

export function withDocumentLimits(command: Command): Command {
  return command
    .addOption(limit('--max-document-bytes <n>', 'the largest document', DOCUMENT_LIMITS.maxDocumentBytes))
    .addOption(limit('--max-document-characters <n>', 'the longest document', DOCUMENT_LIMITS.maxDocumentCharacters));
}

export type TableFlags = {
  column?: string;
  labelColumn?: string;
  sheet?: string;
  encoding?: string;
  maxTableBytes: number;
  maxTableRows: number;
};

/** How to read the table that a command was given. What is chosen for the user is said on standard error. */
export function tableOptions(flags: TableFlags): TextRowOptions {
  const { column, labelColumn, sheet, encoding, maxTableBytes: maxBytes, maxTableRows: maxRows } = flags;
  return { column, labelColumn, sheet, encoding, maxBytes, maxRows, onNote: (note) => console.error(printable(note)) };
}

export function withTableOptions(command: Command): Command {
  return withTableFile(command.option('--column <name>', "the text's column (default: found by its name)"));
}

export function withTableFile(command: Command): Command {
  return withTableLimits(command)
    .option('--sheet <name>', "a workbook's sheet (default: the visible ones that share a header)")
    .option('--encoding <name>', 'for text that is neither UTF-8, UTF-16 nor Windows-1252');
}

export function withTableLimits(command: Command): Command {
  return command
    .addOption(limit('--max-table-bytes <n>', 'the largest file', TABLE_LIMITS.maxBytes))
    .addOption(limit('--max-table-rows <n>', 'the most rows', TABLE_LIMITS.maxRows));
}

export async function withModels<Result>(
  options: LoadOptions,
  use: (nlp: Bolchal) => Promise<Result>,
): Promise<Result> {
  const nlp = await load(options);
  try {
    return await use(nlp);
  } finally {
    await nlp.close();
  }
}
