import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND, stopServer } from '@bolchal/server/running';

/** Runs `bolchal serve` for as long as `use` takes. It logs each request, as it does for users. */
export async function withServer<Result>(
  args: string[],
  env: NodeJS.ProcessEnv,
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const url = /http:\S+/.exec(String(await once(server.stdout, 'data')))![0];
  try {
    return await use(url);
  } finally {
    await stopServer(server);
  }
}
