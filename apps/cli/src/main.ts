#!/usr/bin/env node
import { BolchalError } from '@bolchal/text';
import { Command, CommanderError } from 'commander';
import { addAnalyzeCommand } from './commands/analyze-command';
import { addBackupCommands } from './commands/backup-commands';
import { addChatCommand } from './commands/chat-command';
import { addClassifierCommands } from './commands/classifier-commands';
import { addEvalCommand } from './commands/eval-command';
import { addModelsCommand } from './commands/models-command';
import { addNgramsCommand } from './commands/ngrams-command';
import { addNormalizeCommand } from './commands/normalize-command';
import { addPruneCommand } from './commands/prune-command';
import { addRailwayCommand } from './commands/railway-command';
import { addReviewsCommand } from './commands/reviews-command';
import { addScoreCommand } from './commands/score-command';
import { addIndexCommands } from './commands/index-commands';
import { addSearchCommands } from './commands/search-commands';
import { addSummarizeCommand } from './commands/summarize-command';
import { addServeCommands } from './commands/serve-command';
import { printable } from './io/terminal';
import { addTranscribeCommand } from './commands/transcribe-command';
import { addTransliterateCommand } from './commands/transliterate-command';

const BAD_INPUT = 2;
const FAULT = 1;

/** A disk's refusal is no fault of the program, so a stack trace would tell the user nothing. */
function isSystemFailure(error: unknown): error is Error {
  const { code } = error as NodeJS.ErrnoException;
  return /^(?:ENOSPC|EDQUOT|EFBIG|EROFS|EACCES|EPERM|EIO|SQLITE_(?:FULL|IOERR|READONLY|CANTOPEN).*)$/.test(code ?? '');
}

const program = new Command('bolchal')
  .description('Hindi, Hinglish and Indic language understanding, on a plain CPU.')
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();
for (const add of [
  addServeCommands,
  addAnalyzeCommand,
  addNormalizeCommand,
  addTransliterateCommand,
  addSummarizeCommand,
  addTranscribeCommand,
  addClassifierCommands,
  addSearchCommands,
  addIndexCommands,
  addNgramsCommand,
  addChatCommand,
  addRailwayCommand,
  addReviewsCommand,
  addScoreCommand,
  addEvalCommand,
  addModelsCommand,
  addBackupCommands,
  addPruneCommand,
]) {
  add(program);
}

// A reader such as `head` has all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`error: Cannot write the output (${error.message}).`);
  process.exit(error.code === 'EPIPE' ? 0 : FAULT);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && BAD_INPUT;
  else if (error instanceof BolchalError) {
    console.error(`error: ${printable(error.message)}`);
    process.exitCode = ['invalid_input', 'too_large', 'not_found'].includes(error.code) ? BAD_INPUT : FAULT;
  } else if (isSystemFailure(error)) {
    console.error(`error: ${printable(error.message)}. Check the disk's free space, and your access to it.`);
    process.exitCode = FAULT;
  } else throw error;
}
