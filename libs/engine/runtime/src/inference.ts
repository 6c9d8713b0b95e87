import { channel } from 'node:diagnostics_channel';
import { availableParallelism } from 'node:os';
import { BolchalError } from '@bolchal/text';
import { BatchQueue, stackRequests, sliceOutputs, type Request } from './batch-queue';
import type { Answer, Failure, Outputs } from './messages';
import { platformError } from './platform';
import { Worker, type WorkerOptions } from './worker';

type Waiting = {
  readonly request: Request;
  readonly resolve: (outputs: Outputs) => void;
  readonly reject: (error: BolchalError) => void;
  crashes: number;
};

// Past this, the one JavaScript thread that feeds the workers cannot keep up.
const MOST_WORKERS_BY_DEFAULT = 16;
// A worker has its next batch at hand while the last one's answer travels back.
const BATCHES_IN_FLIGHT = 2;
const MOST_CRASHES = 3;
const SUPPORTED = 'The models run on Linux with glibc and on Windows, each on x64 or arm64, and on macOS on arm64.';

/** Tells whoever keeps metrics of each batch's `size`, and of how many requests it left `waiting`. */
export const batchChannel = channel('bolchal:batch');

export const closedError = (): BolchalError =>
  new BolchalError('closed', 'This instance has been closed. Call load() for a new one.');

/** Runs ONNX models in child processes, started as the load calls for them, and batches all callers' requests. */
export class Inference {
  private workers: Worker[] = [];
  private readonly queue = new BatchQueue<Waiting>();
  private scheduled = false;
  private closed = false;

  constructor(
    readonly mostWorkers = Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT),
    private readonly options?: WorkerOptions,
  ) {}

  get workerIds(): number[] {
    return this.workers.flatMap(({ alive, pid }) => (alive && pid ? [pid] : []));
  }

  run(request: Request): Promise<Outputs> {
    return new Promise((resolve, reject) => this.enqueue({ request, resolve, reject, crashes: 0 }));
  }

  /** Ends the workers at once; requests still waiting fail. */
  async close(): Promise<void> {
    this.closed = true;
    while (!this.queue.isEmpty) for (const { reject } of this.queue.takeBatch().flat()) reject(closedError());
    await Promise.all(this.workers.map((worker) => worker.stop()));
  }

  private enqueue(waiting: Waiting): void {
    if (this.closed) return waiting.reject(closedError());
    this.queue.add(waiting);
    if (this.scheduled) return;
    // Requests made in the same turn of the event loop share batches.
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      this.dispatch();
    });
  }

  private dispatch(): void {
    while (!this.queue.isEmpty) {
      const worker = this.freeWorker();
      if (!worker) return;
      void this.runBatch(worker, this.queue.takeBatch());
    }
  }

  private freeWorker(): Worker | undefined {
    this.workers = this.workers.filter(({ alive }) => alive).sort((left, right) => left.load - right.load);
    if (this.workers[0]?.load !== 0 && this.workers.length < this.mostWorkers)
      this.workers.unshift(new Worker(this.options));
    return this.workers[0]!.load < BATCHES_IN_FLIGHT ? this.workers[0] : undefined;
  }

  private async runBatch(worker: Worker, parts: Waiting[][]): Promise<void> {
    batchChannel.publish({ size: parts.flat().length, waiting: this.queue.length });
    const reply = await worker.run(parts.map((part) => stackRequests(part.map(({ request }) => request))));
    for (const [at, part] of parts.entries())
      this.settle(part, reply && 'answers' in reply ? reply.answers[at] : reply);
    this.dispatch();
  }

  /** With no answer, the worker died. */
  private settle(part: readonly Waiting[], answer: Answer | undefined): void {
    for (const [index, waiting] of part.entries()) {
      if (!answer && ++waiting.crashes < MOST_CRASHES) this.enqueue(waiting);
      else if (answer && 'outputs' in answer) waiting.resolve(sliceOutputs(answer.outputs, index, part.length));
      else waiting.reject(explainFailure(answer));
    }
  }
}

function explainFailure(reply: Failure | undefined): BolchalError {
  if (reply?.isPlatform) return platformError('ONNX Runtime', SUPPORTED, reply.failure);
  if (reply) return new BolchalError('bad_model', `A model failed to run (${reply.failure}). Export it again.`);
  const problem = `The inference process died ${MOST_CRASHES} times in a row.`;
  return new BolchalError('worker_failed', `${problem} See its output on standard error, and check free memory.`);
}
