import { connectRedis } from '@bolchal/server';
import { Queue, Worker } from 'bullmq';

const NAMES = { prefix: 'bolchal' };

/**
 * Hands jobs to workers through BullMQ. The database holds the jobs themselves, so Redis may lose what it likes: any
 * job that is still waiting is announced again.
 */
export class Bull {
  private readonly queues = new Map<string, Queue>();
  private readonly connection;

  constructor(private readonly url: string) {
    this.connection = connectRedis(url, { enableOfflineQueue: false, commandTimeout: 2000 });
  }

  /** Each run of a job is in its queue once, however often it is announced. */
  async announce({ id, kind, runs }: { id: string; kind: string; runs: number }): Promise<void> {
    if (this.connection.status !== 'ready') return;
    if (!this.queues.has(kind)) {
      this.queues.set(
        kind,
        new Queue(kind, { ...NAMES, connection: this.connection }).on('error', () => {}),
      );
    }
    await this.queues
      .get(kind)!
      .add(kind, { id }, { jobId: `${id}-${runs}`, removeOnComplete: true, removeOnFail: true });
  }

  /** Does the jobs of one kind, one at a time, until the returned stop is called. */
  work(kind: string, run: (id: string) => Promise<unknown>): () => Promise<void> {
    const connection = connectRedis(this.url, { maxRetriesPerRequest: null });
    let running: Promise<unknown> = Promise.resolve();
    const worker = new Worker<{ id: string }>(kind, ({ data }) => (running = run(data.id)), {
      ...NAMES,
      connection,
      maxStalledCount: 0,
    });
    worker.on('error', () => {});
    return async () => {
      // Waiting for Redis could take for ever; the job's own row says all that matters.
      await Promise.allSettled([worker.close(true), running]);
      connection.disconnect();
    };
  }

  close(): void {
    this.connection.disconnect();
  }
}
