import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { packageRoot } from '@bolchal/runtime';

export const COMMAND = join(packageRoot, 'dist/cli.js');

/** Posts JSON, and fails on any status but 200. */
export type Post = (path: string, body: object) => Promise<string>;

/** Runs `bolchal serve` for as long as `use` takes. */
export async function withServer<Result>(
  args: string[],
  env: NodeJS.ProcessEnv,
  use: (post: Post, url: string) => Promise<Result>,
): Promise<Result> {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const url = /http:\S+/.exec(String(await once(server.stdout, 'data')))![0];
  const agent = new Agent({ keepAlive: true });
  try {
    return await use(async (path, body) => {
      const sent = request(url + path, { method: 'POST', agent }).end(JSON.stringify(body));
      const [response] = (await once(sent, 'response')) as [IncomingMessage];
      if (response.statusCode !== 200) throw new Error(`The server answered ${response.statusCode}.`);
      return text(response);
    }, url);
  } finally {
    agent.destroy();
    server.kill();
    await once(server, 'exit');
  }
}
