import { access, constants, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { LoadOptions } from '@bolchal/nlp';
import type { ReadOptions } from '@bolchal/reviews';
import { BolchalError } from '@bolchal/text';
import type { Command } from 'commander';
import { categoriesOption, readCategories } from '../io/categories-file';
import { withStore } from '../options/stored-at';
import { withModelOptions, withModels, withTableOptions } from '../options/options';
import { printable, showProgress } from '../io/terminal';

type Flags = LoadOptions & ReadOptions & { out?: string; categories?: string; mask: boolean };

const PROBLEMS_SHOWN = 10;

async function checkOutput(out: string, input: string): Promise<void> {
  if (resolve(out) === resolve(input))
    throw new BolchalError('invalid_input', '--out names the input. Choose another.');
  await access(dirname(out), constants.W_OK).catch((cause: unknown) => {
    throw new BolchalError('invalid_input', `"${out}" cannot be written. Check that its folder exists.`, { cause });
  });
}

async function analyse(file: string, flags: Flags): Promise<void> {
  if (flags.out) await checkOutput(flags.out, file);
  const categories = await readCategories(flags.categories);
  const { reportOn } = await import('@bolchal/reviews');
  const progress = showProgress(true, '');
  const home = await mkdtemp(join(tmpdir(), 'bolchal-reviews-'));
  const stopping = new AbortController();
  process.once('SIGINT', () => stopping.abort(new BolchalError('closed', 'Stopped.')));
  const options = { ...flags, categories, signal: stopping.signal, report: progress.read };
  const { html, findings, outcome } = await withModels(flags, (nlp) =>
    withStore((store) => reportOn(nlp, store, file, options), { home }),
  ).finally(() => (progress.stop(), rm(home, { recursive: true })));

  if (flags.out) await writeFile(flags.out, html);
  else console.log(JSON.stringify(findings));
  for (const { message } of outcome.problems.slice(0, PROBLEMS_SHOWN)) console.error(printable(message));
  console.error(
    `Reviews read: ${outcome.added}. Repeated: ${outcome.known}. Rows with a problem: ${outcome.problemCount}.`,
  );
}

export function addReviewsCommand(program: Command): void {
  const command = withModelOptions(withTableOptions(program.command('reviews')))
    .description('find what customers are unhappy about')
    .argument('<file>', 'a CSV, TSV, XLSX or JSONL table of reviews')
    .option('--out <file>', 'write an HTML report (default: print the findings as JSON)')
    .option('--no-mask', 'leave personal data in the quotes')
    .addOption(categoriesOption());
  for (const role of ['id', 'rating', 'date', 'product']) {
    command.option(`--${role}-column <name>`, 'default: found by its name; "none" for no such column');
  }
  command.action(analyse);
}
