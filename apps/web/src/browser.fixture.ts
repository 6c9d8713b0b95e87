import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';

export const COMMAND = join(packageRoot, 'dist/cli.js');

const onPath = process.env
  .PATH!.split(delimiter)
  .flatMap((folder) => ['chromium', 'google-chrome'].map((name) => join(folder, name)));

/** `npm test` needs only Node, so without a browser its tests are skipped. CI has one. */
export const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

export async function startServer(args: string[], env: object): Promise<{ server: ChildProcess; url: string }> {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', ...args], {
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '', BOLCHAL_LOG_LEVEL: 'warn', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return { server, url: /http:\S+/.exec(String(await once(server.stdout, 'data')))![0] };
}

/** Gives the server's exit code and signal. */
export function stopServer(server: ChildProcess, signal?: NodeJS.Signals): Promise<unknown[]> {
  server.kill(signal);
  return once(server, 'exit');
}
