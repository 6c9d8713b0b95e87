import { once } from 'node:events';
import { join } from 'node:path';
import type { LoadOptions } from '@bolchal/nlp';
import { packageRoot } from '@bolchal/runtime';
import { Argument, type Command } from 'commander';
import { commaList, limit, setting, wholeNumber, withModelOptions, withModels } from './options';

type Flags = LoadOptions & {
  host: string;
  port: number;
  allowedHosts: string[];
  corsOrigins: string[];
  maxBodyBytes: number;
  maxTexts: number;
};

export function addServeCommand(program: Command): void {
  withModelOptions(program.command('serve'))
    .description('start the services and their web pages')
    .addArgument(new Argument('[app...]', 'default: all').choices(['api']))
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
    .action(async (_apps: string[], flags: Flags) => {
      // Imported here so that the other commands start without Express.
      const [{ textService }, { serve }] = await Promise.all([import('@bolchal/api'), import('@bolchal/server')]);
      await withModels(flags, async (nlp) => {
        const settings = { ...flags, apiKey: process.env.BOLCHAL_API_KEY, pages: join(packageRoot, 'dist', 'web') };
        const server = await serve([textService(nlp, flags.maxTexts)], settings);
        console.log(`Bolchal is ready at ${server.url}`);
        await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
        await server.close();
      });
    });
}
