import { once } from 'node:events';
import { join } from 'node:path';
import type { AsrSettings } from '@bolchal/asr';
import type { Bolchal, LoadOptions } from '@bolchal/nlp';
import type { ReviewsSettings } from '@bolchal/reviews';
import { homeFolder, packageRoot } from '@bolchal/runtime';
import type { Service } from '@bolchal/server';
import type { Store } from '@bolchal/store';
import { Argument, type Command } from 'commander';
import { chatSettings, webAddress, withChatOptions, withStore, type ChatFlags } from './chat-options';
import {
  commaList,
  limit,
  setting,
  wholeNumber,
  withAudioLimits,
  withModelOptions,
  withModels,
  withTableLimits,
} from './options';

type Flags = LoadOptions &
  ChatFlags &
  Omit<AsrSettings & ReviewsSettings, 'home'> & {
    helpDeskUrl?: string;
    host: string;
    port: number;
    allowedHosts: string[];
    corsOrigins: string[];
    maxBodyBytes: number;
    maxTexts: number;
  };

// Each is imported when it is needed, so that the other commands start without Express or SQL.
const APPS: Record<string, (nlp: Bolchal, flags: Flags, store: Store) => Promise<Service>> = {
  api: async (nlp, flags) => (await import('@bolchal/api')).textService(nlp, flags.maxTexts),
  asr: async (nlp, flags, store) =>
    (await import('@bolchal/asr')).openAsr(nlp, store, { ...flags, home: homeFolder() }),
  async reviews(nlp, flags, store) {
    const settings = { ...flags, home: homeFolder(), alertSecret: process.env.BOLCHAL_ALERT_SECRET };
    return (await import('@bolchal/reviews')).openReviews(nlp, store, settings);
  },
  async chatbot(nlp, flags, store) {
    const { BOLCHAL_PASSENGER_SECRET: passengerSecret, BOLCHAL_HELP_DESK_SECRET: helpDeskSecret } = process.env;
    const settings = { ...chatSettings(flags), passengerSecret, helpDeskSecret };
    const { openChatbot, openRailway } = await import('@bolchal/chatbot');
    return openChatbot(nlp, await openRailway(store, settings), store, settings);
  },
};

async function serveUntilStopped(services: Service[], flags: Flags): Promise<void> {
  const { BOLCHAL_API_KEY: apiKey, BOLCHAL_STAFF_KEY: staffKey } = process.env;
  const { serve } = await import('@bolchal/server');
  const server = await serve(services, { ...flags, apiKey, staffKey, pages: join(packageRoot, 'dist', 'web') });
  console.log(`Bolchal is ready at ${server.url}`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await server.close();
}

async function runApps(apps: readonly string[], nlp: Bolchal, flags: Flags, store: Store): Promise<void> {
  const services: Service[] = [];
  try {
    for (const app of apps) services.push(await APPS[app]!(nlp, flags, store));
    await serveUntilStopped(services, flags);
  } finally {
    await Promise.all(services.map((service) => service.close?.()));
  }
}

export function addServeCommand(program: Command): void {
  withChatOptions(withTableLimits(withAudioLimits(withModelOptions(program.command('serve')))))
    .description('start the services and their web pages')
    .addArgument(new Argument('[app...]', 'default: all').choices(Object.keys(APPS)))
    .addOption(setting('--host <address>', 'off loopback, BOLCHAL_API_KEY must be set').default('127.0.0.1'))
    .addOption(setting('--port <n>', '0 takes any free one').argParser(wholeNumber(0, 65_535)).default(8080))
    .addOption(
      setting('--allowed-hosts <a,b>', 'host names to answer to, besides loopback')
        .argParser(commaList)
        .default([], 'none'),
    )
    .addOption(
      setting('--cors-origins <a,b>', 'sites whose pages may call the server').argParser(commaList).default([], 'none'),
    )
    .addOption(limit('--max-texts <n>', 'the most texts in a request', 256))
    .addOption(limit('--max-body-bytes <n>', 'the largest request body', 4 * 1024 * 1024))
    .addOption(limit('--max-upload-bytes <n>', 'the largest recording in a request', 25 * 1024 * 1024))
    .addOption(limit('--max-waiting-jobs <n>', 'the most jobs in the queue', 100))
    .addOption(limit('--max-streams <n>', 'the most live audio streams', 16))
    .addOption(limit('--deadline-seconds <n>', 'refuse work that would wait longer', 30))
    .addOption(limit('--retention-days <n>', 'how long conversations and transcripts are kept', 30))
    .addOption(setting('--help-desk-url <url>', 'where escalations are posted').argParser(webAddress))
    .addOption(setting('--alert-url <url>', 'where alerts about reviews are posted').argParser(webAddress))
    .action((asked: string[], flags: Flags) => {
      const apps = asked.length ? [...new Set(asked)] : Object.keys(APPS);
      // The text service stores nothing, and so runs where there is nowhere to write.
      const settings = apps.every((app) => app === 'api') ? {} : undefined;
      return withModels(flags, (nlp) => withStore((store) => runApps(apps, nlp, flags, store), settings));
    });
}
