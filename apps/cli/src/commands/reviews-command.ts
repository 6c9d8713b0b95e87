import { access, constants } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { LoadOptions } from '@bolchal/nlp';
import type { ReadOptions } from '@bolchal/reviews';
import { saveFile } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { Option, type Command } from 'commander';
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
  const options = { ...flags, categories, signal: new AbortController().signal, report: progress.read };
  // The store is in memory, so that no review stays on the disk, however the command is stopped.
  const { html, findings, outcome } = await withModels(flags, (nlp) =>
    withStore((store) => reportOn(nlp, store, file, options), {}),
  ).finally(progress.stop);

  if (flags.out) await saveFile(flags.out, html);
  else console.log(JSON.stringify(findings));
  const { added, ratingOnly, known, problems, problemCount, notes } = outcome;
  const messages = problems.slice(0, PROBLEMS_SHOWN).map(({ message }) => message);
  for (const line of [...notes, ...messages]) console.error(printable(line));
  const ratings = ratingOnly ? ` Ratings with no text: ${ratingOnly}.` : '';
  console.error(`Reviews read: ${added}.${ratings} Repeated: ${known}. Rows with a problem: ${problemCount}.`);
}

export function addReviewsCommand(program: Command): void {
  const command = withModelOptions(withTableOptions(program.command('reviews')))
    .description('find what customers are unhappy about')
    .argument('<file>', 'a table of reviews: CSV, Excel, ODS or JSON')
    .option('--out <file>', 'write an HTML report (default: print the findings as JSON)')
    .option('--no-mask', 'leave personal data in the quotes')
    .addOption(new Option('--date-order <order>', 'for dates such as 01/02/2026').choices(['day-first', 'month-first']))
    .addOption(categoriesOption());
  for (const role of ['title', 'id', 'rating', 'date', 'product']) {
    command.option(`--${role}-column <name>`, 'default: found by its name; "none" for no such column');
  }
  command.action(analyse);
}
