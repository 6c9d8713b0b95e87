import { extname, resolve } from 'node:path';
import { summaryToDocx, summaryToMarkdown, type TitledSummary } from '@bolchal/nlp';
import { saveFile } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import type { Outcome } from './map-rows';
import { printable } from './terminal';

export const FILE_FORMATS = ['markdown', 'docx'] as const;
type FileFormat = (typeof FILE_FORMATS)[number];
export type FileFlags = { readonly format?: string; readonly input?: string; readonly out?: string };

const BY_EXTENSION: Record<string, FileFormat> = { '.md': 'markdown', '.docx': 'docx' };

function checkNotOverwritten(source: unknown, out?: string): void {
  if (out === undefined || typeof source !== 'string' || resolve(source) !== resolve(out)) return;
  throw new BolchalError('invalid_input', `${out} is also read as input. Give --out another name.`);
}

/** The kind of file that the flags ask for, if they ask for one and not for rows. */
export function fileFormat({ format, input, out }: FileFlags): FileFormat | undefined {
  const named = format ?? BY_EXTENSION[extname(out ?? '').toLowerCase()];
  const asked = FILE_FORMATS.find((each) => each === named);
  if (out !== undefined && !asked) {
    throw new BolchalError('invalid_input', '--out writes a .md or .docx file. Send other formats to a file with ">".');
  }
  if (asked === 'docx' && out === undefined && process.stdout.isTTY) {
    throw new BolchalError('invalid_input', 'A DOCX cannot be shown on a terminal. Name its file with --out.');
  }
  checkNotOverwritten(input, out);
  return asked;
}

/** Writes all the summaries as one file. A document that cannot be read is named, and fails it only if all are. */
export async function writeSummaries(
  outcomes: AsyncIterable<Outcome<TitledSummary & { file?: string }>>,
  format: FileFormat,
  out?: string,
): Promise<void> {
  const summaries: TitledSummary[] = [];
  const errors: BolchalError[] = [];
  for await (const outcome of outcomes) {
    checkNotOverwritten('result' in outcome ? outcome.result.file : outcome.fields.file, out);
    if ('error' in outcome) errors.push(outcome.error);
    else
      summaries.push({
        ...outcome.result,
        title: outcome.result.file ?? (outcome.row > 1 ? `Summary ${outcome.row}` : undefined),
      });
  }
  if (!summaries.length) throw errors[0] ?? new BolchalError('invalid_input', 'The input is empty.');
  for (const { message } of errors) console.error(`Left out: ${printable(message)}`);
  const content = format === 'docx' ? await summaryToDocx(summaries) : summaryToMarkdown(summaries);
  if (out === undefined) process.stdout.write(content);
  else await saveFile(out, content);
}
