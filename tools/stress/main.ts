// Loads, floods, kills and starves real servers on loopback. Linux only. Fails if anything is lost, doubled or leaked.
import { Argument, program } from 'commander';
import { stressChat, stressSharedChat } from './chat';
import { stressEndurance } from './endurance';
import { stressDistributed, stressEmbedded } from './faults';
import { stressFuzz } from './fuzz';
import { stressLimits } from './limits';
import { stressPrivacy } from './privacy';
import type { Options } from './report';

const PARTS: Record<string, (options: Options) => Promise<void>> = {
  chat: stressChat,
  'shared-chat': stressSharedChat,
  embedded: stressEmbedded,
  distributed: stressDistributed,
  endurance: stressEndurance,
  limits: stressLimits,
  fuzz: stressFuzz,
  privacy: stressPrivacy,
};
const MOST_MINUTES_FOR_PART = 15;

program
  .addArgument(new Argument('[part...]', 'default: all').choices(Object.keys(PARTS)))
  .option('--quick', 'a short form of each', false)
  .option('--data <folder>', 'the folder of data sets, to chat on the whole railway network')
  .option('--schemathesis <path>', "Schemathesis's command")
  .parse();

console.log('| Trial | Result |\n| --- | --- |');
for (const [name, stress] of Object.entries(PARTS)) {
  if (program.args.length && !program.args.includes(name)) continue;
  const deadline = setTimeout(() => {
    throw new Error(`"${name}" has taken over ${MOST_MINUTES_FOR_PART} minutes.`);
  }, MOST_MINUTES_FOR_PART * 60_000);
  await stress(program.opts<Options>());
  clearTimeout(deadline);
}
