import type { LoadOptions, TransliterateOptions } from '@bolchal/nlp';
import type { Command } from 'commander';
import { withModelOptions, withModels } from '../options/options';
import { REWRITTEN_COLUMNS } from '../io/rewritten';
import { runTextJob, textCommand, type TextFlags } from '../io/text-command';

export function addTransliterateCommand(program: Command): void {
  withModelOptions(textCommand(program, 'transliterate', 'write a text in another script'))
    .requiredOption('--to <script>', 'an ISO 15924 code such as Deva, Taml or Latn; or iso, iast, itrans')
    .option('--language <code>', "the text's language (default: the script's main one)")
    .option('--from <scheme>', 'read Latin letters as iso, iast or itrans, instead of as people type')
    .option('--keep-english', 'leave English words in Latin letters')
    .action((words: string[], flags: TextFlags & LoadOptions & TransliterateOptions) =>
      withModels(flags, async (nlp) => {
        // Checks the options before any input is read.
        await nlp.transliterate('.', flags);
        await runTextJob(words, flags, {
          work: async (text) => ({ text, result: await nlp.transliterate(text, flags) }),
          columns: REWRITTEN_COLUMNS,
        });
      }),
    );
}
