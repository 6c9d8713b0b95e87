import { once } from 'node:events';
import { join } from 'node:path';
import type { Bolchal, LoadOptions } from '@bolchal/nlp';
import { packageRoot } from '@bolchal/runtime';
import type { Service } from '@bolchal/server';
import { Argument, type Command } from 'commander';
import { chatSettings, webAddress, withChatOptions, withStore, type ChatFlags } from './chat-options';
import { commaList, limit, setting, wholeNumber, withModelOptions, withModels } from './options';

type Flags = LoadOptions &
  ChatFlags & {
    retentionDays: number;
    helpDeskUrl?: string;
    host: string;
    port: number;
    allowedHosts: string[];
    corsOrigins: string[];
    maxBodyBytes: number;
    maxTexts: number;
  };

const APPS = ['api', 'chatbot'];

async function serveUntilStopped(services: Service[], flags: Flags): Promise<void> {
  const { BOLCHAL_API_KEY: apiKey, BOLCHAL_STAFF_KEY: staffKey } = process.env;
  const { serve } = await import('@bolchal/server');
  const server = await serve(services, { ...flags, apiKey, staffKey, pages: join(packageRoot, 'dist', 'web') });
  console.log(`Bolchal is ready at ${server.url}`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await server.close();
}

function withChatbot(nlp: Bolchal, flags: Flags, use: (service: Service) => Promise<void>): Promise<void> {
  const { BOLCHAL_PASSENGER_SECRET: passengerSecret, BOLCHAL_HELP_DESK_SECRET: helpDeskSecret } = process.env;
  const settings = { ...chatSettings(flags), passengerSecret, helpDeskSecret };
  return withStore(async (store) => {
    const { openChatbot, openRailway } = await import('@bolchal/chatbot');
    const chatbot = await openChatbot(nlp, await openRailway(store, settings), store, settings);
    await use(chatbot).finally(chatbot.close);
  });
}

export function addServeCommand(program: Command): void {
  withChatOptions(withModelOptions(program.command('serve')))
    .description('start the services and their web pages')
    .addArgument(new Argument('[app...]', 'default: all').choices(APPS))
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
    .addOption(limit('--deadline-seconds <n>', 'refuse work that would wait longer', 30))
    .addOption(limit('--retention-days <n>', 'how long conversations are kept', 30))
    .addOption(setting('--help-desk-url <url>', 'where escalations are posted').argParser(webAddress))
    .action((asked: string[], flags: Flags) =>
      withModels(flags, async (nlp) => {
        const apps = asked.length ? asked : APPS;
        // Services are imported as they are needed, so that the other commands start without Express or SQL.
        const services = apps.includes('api') ? [(await import('@bolchal/api')).textService(nlp, flags.maxTexts)] : [];
        if (!apps.includes('chatbot')) return serveUntilStopped(services, flags);
        await withChatbot(nlp, flags, (chatbot) => serveUntilStopped([...services, chatbot], flags));
      }),
    );
}
