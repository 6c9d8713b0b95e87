import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';

export const COMMAND = join(packageRoot, 'dist/cli.js');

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
