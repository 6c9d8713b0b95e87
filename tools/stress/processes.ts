import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '@bolchal/server/running';

const KEPT_LOG_CHARACTERS = 4_000_000;

const children = new Set<ChildProcess>();
const folders: string[] = [];
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

export const scratchFolder = (): string => folders[folders.push(mkdtempSync(join(tmpdir(), 'bolchal-stress-'))) - 1]!;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function memoryMegabytes(pid: number, field: string): number {
  const [, kilobytes] = new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))!;
  return Math.round(Number(kilobytes) / 1024);
}

type Launch = { program: string; args: string[]; ready: RegExp; env?: NodeJS.ProcessEnv; uid?: number; home?: string };

/** A server on a port of its own, which can be killed and started again. */
export class Process {
  /** The end of all that it has printed, in all its lives. */
  log = '';
  private child!: ChildProcess;

  private constructor(
    readonly port: number,
    private readonly launch: Launch,
  ) {}

  static async start(launchOn: (port: number) => Launch): Promise<Process> {
    const port = await freePort();
    const started = new Process(port, launchOn(port));
    await started.start();
    return started;
  }

  get pid(): number {
    return this.child.pid!;
  }

  get home(): string {
    return this.launch.home!;
  }

  get isAlive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  start(): Promise<void> {
    const { program, args, ready, env, uid } = this.launch;
    const child = (this.child = spawn(program, args, { env: { ...process.env, ...env }, uid, cwd: tmpdir() }));
    children.add(child);
    return new Promise((resolve, reject) => {
      const hear = (chunk: Buffer): void => {
        this.log += chunk;
        if (this.log.length > 2 * KEPT_LOG_CHARACTERS) this.log = this.log.slice(-KEPT_LOG_CHARACTERS);
        if (ready.test(String(chunk))) resolve();
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', hear);
      child
        .on('error', reject)
        .on('exit', () => (children.delete(child), reject(new Error(`${program} ended: ${this.log.slice(-500)}`))));
    });
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    if (this.isAlive) await Promise.all([once(this.child, 'exit'), this.child.kill(signal)]);
    return this.child.exitCode;
  }

  /** In megabytes: now, or with `VmHWM` at its peak. Its inference processes are not counted. */
  memory(field = 'VmRSS'): number {
    return memoryMegabytes(this.pid, field);
  }

  wholeMemory(): number {
    const others = readFileSync(`/proc/${this.pid}/task/${this.pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return others.reduce((total, pid) => total + memoryMegabytes(Number(pid), 'VmRSS'), this.memory());
  }

  openFiles(): number {
    return readdirSync(`/proc/${this.pid}/fd`).length;
  }
}

/** `bolchal serve` or `bolchal worker`, with a disk of its own, and Node set as in the Docker image. */
export function bolchal(args: string[], env: NodeJS.ProcessEnv = {}, home = scratchFolder()): Promise<Process> {
  return Process.start((port) => ({
    program: process.execPath,
    args: ['--max-semi-space-size=64', COMMAND, ...args, '--port', String(port)],
    env: { DATABASE_URL: '', REDIS_URL: '', BOLCHAL_HOME: home, ...env },
    ready: /is ready at/,
    home,
  }));
}

export type Engines = {
  readonly postgres: Process;
  readonly redis: Process;
  readonly env: { DATABASE_URL: string; REDIS_URL: string };
  stop(): Promise<unknown>;
};

/** Debian's PostgreSQL, and a Redis that forgets everything when it stops. */
export async function startEngines(): Promise<Engines> {
  const programs = join('/usr/lib/postgresql', readdirSync('/usr/lib/postgresql').sort().at(-1)!, 'bin');
  const data = scratchFolder();
  // PostgreSQL will not run as root.
  const uid = process.getuid!() === 0 ? Number(execFileSync('id', ['-u', 'postgres'])) : undefined;
  if (uid) chownSync(data, uid, 0);
  execFileSync(
    join(programs, 'initdb'),
    ['--no-sync', '-E', 'UTF8', '--locale=C', '-U', 'bolchal', '-A', 'trust', data],
    { uid, cwd: tmpdir() },
  );
  const postgres = await Process.start((port) => ({
    program: join(programs, 'postgres'),
    args: ['-D', data, '-p', String(port), '-k', data, '-h', '127.0.0.1'],
    ready: /ready to accept connections/,
    uid,
  }));
  const redis = await Process.start((port) => ({
    program: 'redis-server',
    args: ['--port', String(port), '--bind', '127.0.0.1', '--save', ''],
    ready: /Ready to accept/,
  }));
  const env = {
    DATABASE_URL: `postgres://bolchal@127.0.0.1:${postgres.port}/postgres`,
    REDIS_URL: `redis://127.0.0.1:${redis.port}`,
  };
  return { postgres, redis, env, stop: () => Promise.all([postgres.stop('SIGINT'), redis.stop()]) };
}
