import { join } from 'node:path';
import type { Bolchal } from '@bolchal/nlp';
import { packageRoot } from '@bolchal/runtime';
import type { Service } from '@bolchal/server';
import type { Store } from '@bolchal/store';
import { Argument, type Command, type Option } from 'commander';
import { setting, wholeNumber, withModels } from '../options/options';
import { readServerSettings, withServerOptions, type ServerFlags, type Settings } from '../options/server-settings';
import { withStore } from '../options/stored-at';

type Open = (nlp: Bolchal, store: Store, settings: Settings) => Promise<Service>;

// Each is imported when it is needed, so that the other commands start without Express or SQL.
const APPS: Record<string, () => Promise<Open>> = {
  api: async () => (await import('@bolchal/api')).openApi,
  asr: async () => (await import('@bolchal/asr')).openAsr,
  reviews: async () => (await import('@bolchal/reviews')).openReviews,
  moderation: async () => (await import('@bolchal/moderation')).openModeration,
  async chatbot() {
    const { openChatbot, openRailway } = await import('@bolchal/chatbot');
    return async (nlp, store, settings) => openChatbot(nlp, await openRailway(store, settings), store, settings);
  },
};
const APPS_WITH_JOBS = ['api', 'asr', 'reviews'];

async function untilStopped(services: Service[], settings: Settings): Promise<void> {
  const { serve } = await import('@bolchal/server');
  // A worker answers only probes and metrics, and opens a model when a job needs it.
  const served = settings.isWorker
    ? services.map(({ name, readings }) => ({ name, readings, routes: [], warmUp: async () => {} }))
    : services;
  const pages = settings.isWorker ? undefined : join(packageRoot, 'dist', 'web');
  const server = await serve(served, { ...settings, pages });
  console.log(`${settings.isWorker ? 'The worker' : 'Bolchal'} is ready at ${server.url}`);
  await new Promise((stop) => process.once('SIGINT', stop).on('SIGTERM', stop));
  await server.close();
}

async function run(apps: readonly string[], flags: ServerFlags): Promise<void> {
  const settings = await readServerSettings(flags, Object.keys(APPS));
  (await import('@bolchal/server')).log.level = settings.logLevel;
  const services: Service[] = [];
  await withModels(settings, (nlp) =>
    withStore(async (store) => {
      try {
        for (const app of new Set(apps)) services.push(await (await APPS[app]!())(nlp, store, settings));
        await untilStopped(services, settings);
      } finally {
        await Promise.all(services.map((service) => service.close?.()));
      }
    }),
  );
}

const port = (description: string, byDefault: number): Option =>
  setting('--port <n>', description).argParser(wholeNumber(0, 65_535)).default(byDefault);

export function addServeCommands(program: Command): void {
  withServerOptions(program.command('serve').addOption(port('0 takes any free one', 8080)))
    .description('start the services and their web pages')
    .addArgument(new Argument('[app...]', 'default: all').choices(Object.keys(APPS)))
    .action((apps: string[], flags: ServerFlags) => run(apps.length ? apps : Object.keys(APPS), flags));

  withServerOptions(program.command('worker').addOption(port('for probes and metrics; 0 takes any free one', 0)))
    .description("do the services' jobs: imports, long recordings and documents")
    .addArgument(new Argument('[app...]', 'default: all').choices(APPS_WITH_JOBS))
    .action((apps: string[], flags: ServerFlags) =>
      run(apps.length ? apps : APPS_WITH_JOBS, { ...flags, isWorker: true }),
    );
}
