import type { AssistantSettings, RailwaySettings } from '@bolchal/chatbot';
import { readMoment } from '@bolchal/nlp/apps';
import type { Command } from 'commander';
import { fraction, limit, setting, webAddress } from './options';

export type ChatFlags = Omit<AssistantSettings & RailwaySettings, 'clock' | 'railwayKey' | 'backendSecret'> & {
  now?: string;
};

export function withChatOptions(command: Command): Command {
  return command
    .option('--now <time>', "stop the assistant's clock at this ISO 8601 time")
    .addOption(setting('--config <folder>', 'your own flows, replies, FAQ, stations, words and rules'))
    .addOption(setting('--intents <folder>', 'a classifier of your own intents, each with a flow'))
    .addOption(
      setting('--least-confidence <p>', 'below it, a message goes to a person').argParser(fraction).default(0.5),
    )
    .addOption(limit('--max-message-characters <n>', 'the longest chat message', 1000))
    .addOption(setting('--backend-url <url>', 'what the flows of your assistant.yml call').argParser(webAddress))
    .addOption(limit('--backend-timeout-seconds <n>', 'how long to wait for it', 8))
    .addOption(setting('--railway-url <url>', 'your own railway system (default: the sandbox)').argParser(webAddress))
    .addOption(limit('--railway-timeout-seconds <n>', 'how long to wait for it', 8))
    .addOption(setting('--realtime-url <url>', "a GTFS-Realtime feed of the sandbox's delays").argParser(webAddress));
}

export function chatSettings<Flags extends ChatFlags>(flags: Flags): Flags & AssistantSettings & RailwaySettings {
  const stopped = flags.now === undefined ? undefined : readMoment(flags.now);
  const { BOLCHAL_RAILWAY_KEY: railwayKey, BOLCHAL_BACKEND_SECRET: backendSecret } = process.env;
  return { ...flags, railwayKey, backendSecret, clock: () => stopped ?? new Date() };
}
