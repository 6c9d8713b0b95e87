import type { ApiSettings } from '@bolchal/api';
import type { AsrSettings } from '@bolchal/asr';
import type { ChatbotSettings, RailwaySettings } from '@bolchal/chatbot';
import { readSettings } from '@bolchal/tables';
import type { ModerationSettings } from '@bolchal/moderation';
import type { LoadOptions } from '@bolchal/nlp';
import type { ReviewsSettings } from '@bolchal/reviews';
import type { ServerSettings } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import type { Command, Option } from 'commander';
import { chatSettings, withChatOptions, type ChatFlags } from './chat-options';
import { commaList, limit, setting, webAddress, wholeNumber } from './options';
import { withAudioLimits, withDocumentLimits, withLanguageModel, withModelOptions, withTableLimits } from './options';
import { addressIn, storedAt } from './stored-at';

/** All that the services can be told. */
export type Settings = LoadOptions &
  ServerSettings &
  ApiSettings &
  AsrSettings &
  ChatbotSettings &
  RailwaySettings &
  ModerationSettings &
  ReviewsSettings & { readonly logLevel: string };

export type ServerFlags = Omit<Settings, 'keys' | 'clock'> & ChatFlags & { keys?: string };

const list = (flags: string, description: string): Option =>
  setting(flags, description).argParser(commaList).default([], 'none');
const address = (flags: string, description: string): Option => setting(flags, description).argParser(webAddress);

const OPTIONS = (): Option[] => [
  setting('--host <address>', 'off loopback, there must be a key').default('127.0.0.1'),
  setting('--keys <file>', 'API keys with their names and scopes, in YAML'),
  list('--allowed-hosts <a,b>', 'host names to answer to, besides loopback'),
  list('--cors-origins <a,b>', 'sites whose pages may call the server'),
  setting('--proxies <n>', 'how many proxies in front add to X-Forwarded-For').argParser(wholeNumber(0)).default(0),
  setting('--log-level <level>', 'info logs each request').choices(['debug', 'info', 'warn', 'error']).default('info'),
  limit('--max-texts <n>', 'the most texts in a request', 256),
  limit('--max-embedding-inputs <n>', 'the same at /v1/embeddings (default: 2048, or --max-texts if more)'),
  limit('--max-body-bytes <n>', 'the largest request body', 4 * 1024 * 1024),
  limit('--max-upload-bytes <n>', 'the largest recording in a request', 25 * 1024 * 1024),
  limit('--max-waiting-jobs <n>', 'the most jobs in the queue', 100),
  limit('--max-streams <n>', 'the most live audio streams', 16),
  limit('--max-in-flight <n>', 'the most requests that one route works on', 512),
  limit('--deadline-seconds <n>', 'refuse work that would wait longer', 30),
  limit('--patience-seconds <n>', 'how long a caller may stall', 20),
  limit('--key-per-minute <n>', "a key's requests", 120_000),
  limit('--passenger-per-minute <n>', "a passenger's messages", 60),
  limit('--address-per-minute <n>', 'new conversations from an address with no key', 600),
  limit('--retention-days <n>', 'how long conversations, results and decided posts are kept', 30),
  list('--classifiers <a,b>', 'folders that `bolchal train` wrote'),
  list('--indexes <a,b>', 'folders that `bolchal search --save` wrote'),
  setting('--edit-indexes', 'let callers add and remove their passages'),
  setting('--policies <folder>', 'your own moderation policies'),
  address('--help-desk-url <url>', 'where escalations are posted'),
  address('--alert-url <url>', 'where alerts about reviews are posted'),
  address('--decision-url <url>', "where moderators' decisions are posted"),
];

export function withServerOptions(command: Command): Command {
  const adders = [
    withModelOptions,
    withLanguageModel,
    withAudioLimits,
    withTableLimits,
    withDocumentLimits,
    withChatOptions,
  ];
  return OPTIONS().reduce(
    (all, option) => all.addOption(option),
    adders.reduce((all, add) => add(all), command),
  );
}

/** The flags, with the secrets, which come from the environment alone so that no list of processes shows them. */
export async function readServerSettings(flags: ServerFlags, scopes: readonly string[]): Promise<Settings> {
  const { env } = process;
  const { databaseUrl, home } = storedAt();
  const redisUrl = addressIn('REDIS_URL', 'redis', 'rediss');
  if (redisUrl && !databaseUrl) {
    throw new BolchalError(
      'invalid_input',
      'REDIS_URL is for several machines, which also need DATABASE_URL. Set both, or neither.',
    );
  }
  const { keysSchema } = await import('@bolchal/server');
  return {
    ...chatSettings(flags),
    home,
    redisUrl,
    keys: flags.keys === undefined ? undefined : await readSettings(flags.keys, keysSchema(scopes)),
    apiKey: env.BOLCHAL_API_KEY,
    staffKey: env.BOLCHAL_STAFF_KEY,
    passengerSecret: env.BOLCHAL_PASSENGER_SECRET,
    helpDeskSecret: env.BOLCHAL_HELP_DESK_SECRET,
    alertSecret: env.BOLCHAL_ALERT_SECRET,
    decisionSecret: env.BOLCHAL_DECISION_SECRET,
  };
}
