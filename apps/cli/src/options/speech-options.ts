import type { LoadOptions, TranscribeOptions } from '@bolchal/nlp';
import { Option, type Command } from 'commander';
import { commaList, withAudioLimits, withLanguageModel, withModelOptions } from './options';

export type SpeechFlags = LoadOptions & TranscribeOptions;

export function withSpeechOptions(command: Command): Command {
  return withLanguageModel(withAudioLimits(withModelOptions(command)))
    .option('--language <code>', 'default: detected')
    .option('--model <name>', 'an installed speech model (default: the best for the language)')
    .addOption(
      new Option('--channels <mode>', 'hear the sides of a call as one, or each alone').choices(['mix', 'separate']),
    )
    .addOption(new Option('--script <code>', 'Latn writes Hindi as Hinglish').choices(['Latn']))
    .option('--digits', 'write spoken numbers, amounts and phone numbers in digits')
    .option('--mask', 'hide personal data')
    .option('--no-punctuate', 'leave Hindi without dandas, commas and question marks')
    .option('--hot-words <a,b>', 'names to listen for', commaList)
    .addOption(new Option('--decoder <name>', 'default: beam').choices(['beam', 'greedy']));
}
