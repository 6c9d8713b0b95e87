import { once, type EventEmitter } from 'node:events';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { systemCode, log } from './log';

export type RedisClient = Redis | Cluster;
type Options = Pick<RedisOptions, 'enableOfflineQueue' | 'commandTimeout' | 'maxRetriesPerRequest'>;

const FIRST_TRY_MILLISECONDS = 5000;

/** An address may hold a password, so only the kind of failure is logged, and once for each outage. */
function logOutages(client: EventEmitter): void {
  let isDown = false;
  client.on('ready', () => (isDown = false));
  client.on('error', (error: Error) => {
    if (!isDown) log.warn({ cause: systemCode(error) ?? error.name }, 'Redis cannot be reached');
    isDown = true;
  });
}

const whenReady = (client: EventEmitter): Promise<unknown> => new Promise((ready) => client.once('ready', ready));

/** A connection to one Redis server, or to the cluster that it belongs to. It comes back by itself. */
export class RedisLink {
  /** Waits for as long as Redis has never answered. */
  readonly opened: Promise<RedisClient>;
  /** Ends when it has opened, has failed once, or has taken too long. */
  readonly firstTry: Promise<unknown>;
  /** There once `opened` has it. */
  client?: RedisClient;
  private latest: RedisClient;
  private isClosed = false;

  constructor(url: string, options: Options) {
    const first = (this.latest = new Redis(url, options));
    logOutages(first);
    this.opened = this.open(first, options).then((client) => (this.client = client));
    const failed = once(first, 'error', { signal: AbortSignal.timeout(FIRST_TRY_MILLISECONDS) }).catch(() => {});
    this.firstTry = Promise.race([this.opened, failed]);
  }

  close(): void {
    this.isClosed = true;
    this.latest.disconnect();
  }

  private async open(first: Redis, { enableOfflineQueue = true, ...options }: Options): Promise<RedisClient> {
    await whenReady(first);
    // Clients of a cluster must follow its redirections, and an address does not say whether it names one.
    const isCluster = (await first.info('cluster').catch(() => '')).includes('cluster_enabled:1');
    if (!isCluster || this.isClosed) return first;
    first.disconnect();
    const { host, port, username, password, tls } = first.options;
    this.latest = new Cluster([{ host, port }], {
      enableOfflineQueue,
      redisOptions: { ...options, username, password, tls },
      // A certificate is for a host's name, so the name is kept.
      dnsLookup: (name, found) => found(null, name),
    });
    logOutages(this.latest);
    await whenReady(this.latest);
    return this.latest;
  }
}
