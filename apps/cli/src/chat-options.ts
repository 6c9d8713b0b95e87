import type { AssistantSettings, RailwaySettings } from '@bolchal/chatbot';
import { momentOf } from '@bolchal/nlp';
import { homeFolder } from '@bolchal/runtime';
import type { Store, StoreSettings } from '@bolchal/store';
import { InvalidArgumentError, type Command } from 'commander';
import { limit, setting } from './options';

export type ChatFlags = Omit<AssistantSettings & RailwaySettings, 'clock' | 'railwayKey'> & { now?: string };

function fraction(value: string): number {
  if (/^[\d.]+$/.test(value) && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError('Give a number from 0 to 1.');
}

export function webAddress(value: string): string {
  if (/^https?:$/.test(URL.parse(value)?.protocol ?? '')) return value;
  throw new InvalidArgumentError('Give an address that starts with http:// or https://.');
}

export function withChatOptions(command: Command): Command {
  return command
    .option('--now <time>', "stop the assistant's clock at this ISO 8601 time")
    .addOption(setting('--config <folder>', 'your own flows, replies, FAQ, stations, words and rules'))
    .addOption(
      setting('--least-confidence <p>', 'below it, a message goes to a person').argParser(fraction).default(0.75),
    )
    .addOption(limit('--max-message-characters <n>', 'the longest chat message', 1000))
    .addOption(setting('--railway-url <url>', 'your own railway system (default: the sandbox)').argParser(webAddress))
    .addOption(limit('--railway-timeout-seconds <n>', 'how long to wait for it', 8))
    .addOption(setting('--realtime-url <url>', "a GTFS-Realtime feed of the sandbox's delays").argParser(webAddress));
}

export function chatSettings<Flags extends ChatFlags>(flags: Flags): Flags & AssistantSettings & RailwaySettings {
  const stopped = flags.now === undefined ? undefined : momentOf(flags.now);
  return { ...flags, railwayKey: process.env.BOLCHAL_RAILWAY_KEY, clock: () => stopped ?? new Date() };
}

const storedAt = (): StoreSettings => ({
  databaseUrl: process.env.DATABASE_URL,
  home: homeFolder(),
});

export async function withStore<Result>(
  use: (store: Store) => Promise<Result>,
  settings = storedAt(),
): Promise<Result> {
  const store = await (await import('@bolchal/store')).openStore(settings);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}
