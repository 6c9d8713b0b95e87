import { availableParallelism, cpus } from 'node:os';
import { Argument, program } from 'commander';
import { reportReviews } from './review-speeds';
import { reportSpeech } from './speech-speeds';
import { reportSearch, reportSummaries } from './task-speeds';
import { reportTexts, type TextFlags } from './text-speeds';

program
  .addArgument(new Argument('[part...]', 'default: all').choices(['texts', 'speech', 'reviews', 'summaries', 'search']))
  .requiredOption('--data <folder>', 'the folder of data sets')
  .option('--python <path>', 'a Python with the training requirements; without it the peers are left out')
  .option('--texts <n>', 'how many reviews', Number, 2000)
  .option('--reviews <n>', 'how many reviews to import', Number, 200_000)
  .parse();
const flags = program.opts<TextFlags & { reviews: number }>();
const isWanted = (part: string): boolean => !program.args.length || program.args.includes(part);

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}`);
if (isWanted('texts')) await reportTexts(flags);
if (isWanted('speech') && flags.python) await reportSpeech(flags.data, flags.python);
if (isWanted('reviews')) await reportReviews(flags.data, flags.reviews);
if (isWanted('summaries')) await reportSummaries(flags.data);
if (isWanted('search')) await reportSearch(flags.data);
