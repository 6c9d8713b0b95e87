import { fork, type ChildProcess } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import type { Job, Reply } from './messages';
import { packageRoot } from './package-root';

/** A background process gives way to the others when the cores are busy. */
export type WorkerOptions = { readonly script?: string; readonly isBackground?: boolean };

const BACKGROUND_NICENESS = 10;

/** One inference process, which answers jobs in order and keeps its parent alive only while it has some. */
export class Worker<Asked = readonly Job[], Answer = Reply> {
  alive = true;
  readonly ended: Promise<void>;
  private readonly child: ChildProcess;
  private readonly waiting: ((reply: Answer | undefined) => void)[] = [];

  constructor({ script = 'inference-worker', isBackground = false }: WorkerOptions = {}) {
    this.child = fork(join(packageRoot, 'dist', `${script}.js`), {
      env: { ...process.env, NODE_OPTIONS: '', ORT_DISABLE_TELEMETRY: '1' },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    if (isBackground && this.child.pid) setPriority(this.child.pid, Math.max(getPriority(), BACKGROUND_NICENESS));
    this.child.on('message', (reply: Answer) => {
      this.waiting.shift()?.(reply);
      if (this.alive && !this.waiting.length) this.holdParent(false);
    });
    this.ended = new Promise<void>((resolve) => this.child.on('exit', resolve).on('error', resolve)).then(() => {
      this.alive = false;
      this.child.kill('SIGKILL');
      for (const answer of this.waiting.splice(0)) answer(undefined);
    });
  }

  get load(): number {
    return this.waiting.length;
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** Resolves to `undefined` if the process dies first. */
  run(job: Asked): Promise<Answer | undefined> {
    this.holdParent(true);
    this.child.send?.(job as object);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  stop(): Promise<void> {
    this.alive = false;
    this.holdParent(true);
    this.child.kill('SIGKILL');
    return this.ended;
  }

  private holdParent(hold: boolean): void {
    for (const handle of [this.child, this.child.channel]) {
      if (hold) handle?.ref();
      else handle?.unref();
    }
  }
}
