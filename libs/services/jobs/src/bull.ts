import { once } from 'node:events';
import { RedisLink, repeat, type RedisClient } from '@bolchal/operations';
import { Queue, Worker } from 'bullmq';

// The braces put all keys in one slot of a Redis Cluster, which BullMQ's scripts need.
const PREFIX = '{bolchal}';

type Run = (id: string) => Promise<unknown>;

/** Works until it is stopped, or Redis refuses a command: BullMQ would send that again at once, and for ever. */
async function workUntilRefused(
  kind: string,
  run: Run,
  connection: RedisClient,
  stopped: Promise<void>,
): Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  const options = { prefix: PREFIX, connection, maxStalledCount: 0 };
  const worker = new Worker<{ id: string }>(kind, ({ data }) => (running = run(data.id)), options);
  const refused = new Promise((_, reject) =>
    worker.on('error', (error) => error.name === 'ReplyError' && reject(error)),
  );
  try {
    await Promise.race([stopped, refused]);
  } finally {
    // Waiting for Redis could take for ever; the job's own row says all that matters.
    await Promise.allSettled([worker.close(true), running]);
  }
}

/**
 * Hands jobs to workers through BullMQ. The database holds the jobs themselves, so Redis may lose what it likes: any
 * job that is still waiting is announced again.
 */
export class Bull {
  private readonly queues = new Map<string, Queue>();
  private readonly link: RedisLink;

  constructor(private readonly url: string) {
    this.link = new RedisLink(url, { enableOfflineQueue: false, commandTimeout: 2000 });
  }

  /** Each run of a job is in its queue once, however often it is announced. */
  async announce({ id, kind, runs }: { id: string; kind: string; runs: number }): Promise<void> {
    await this.link.firstTry;
    const connection = this.link.client;
    if (connection?.status !== 'ready') return;
    const queue = this.queues.get(kind) ?? new Queue(kind, { prefix: PREFIX, connection }).on('error', () => {});
    this.queues.set(kind, queue);
    await queue.add(kind, { id }, { jobId: `${id}-${runs}`, removeOnComplete: true, removeOnFail: true });
  }

  /** Does the jobs of one kind, one at a time, until the returned stop is called. */
  work(kind: string, run: Run): () => Promise<void> {
    const link = new RedisLink(this.url, { maxRetriesPerRequest: null });
    let stopped: Promise<void> | undefined;
    const stop = repeat('taking jobs from Redis', 1, async (stopping) => {
      stopped ??= once(stopping, 'abort').then(() => {});
      const connection = await Promise.race([stopped, link.opened]);
      if (connection) await workUntilRefused(kind, run, connection, stopped);
      return false;
    });
    return () => stop().finally(() => link.close());
  }

  close(): void {
    this.link.close();
  }
}
