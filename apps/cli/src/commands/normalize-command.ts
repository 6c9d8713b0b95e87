import { normalize, type NormalizeOptions } from '@bolchal/nlp';
import type { Command } from 'commander';
import { maxCharactersOption } from '../options/options';
import { REWRITTEN_COLUMNS } from '../io/rewritten';
import { runTextJob, textCommand, type TextFlags } from '../io/text-command';

export function addNormalizeCommand(program: Command): void {
  textCommand(program, 'normalize', "repair a text's encoding, and optionally fold its variants")
    .option('--spelling', 'one form for each Hinglish word: accha, acha, achhaaa')
    .option('--digits', 'ASCII digits for Indic ones')
    .option('--nasals', 'one way to write a nasal: हिन्दी, हिंदी')
    .option('--nuktas', 'no nuktas: ज़रूर, जरूर')
    .addOption(maxCharactersOption())
    .action((words: string[], flags: TextFlags & NormalizeOptions) =>
      runTextJob(words, flags, {
        work: (text) => ({ text, result: normalize(text, flags) }),
        columns: REWRITTEN_COLUMNS,
      }),
    );
}
