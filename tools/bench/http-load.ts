import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';
import { textsASecond } from './timing';

/** Starts `bolchal serve`, and has `callers` connections each send one text after another. */
export async function httpSpeed(texts: readonly string[], callers: number): Promise<number> {
  const command = [join(packageRoot, 'dist/cli.js'), 'serve', '--port', '0'];
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  const url = /http:\S+/.exec(String(await once(server.stdout, 'data')))![0];
  const agent = new Agent({ keepAlive: true });

  async function call(text: string): Promise<void> {
    const sent = request(`${url}/v1/analyze`, { method: 'POST', agent }).end(
      JSON.stringify({ text, tasks: ['sentiment'] }),
    );
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`The server answered ${response.statusCode}.`);
    await once(response.resume(), 'end');
  }

  try {
    return await textsASecond(texts, (some) => {
      const waiting = some.values();
      const caller = async (): Promise<void> => {
        for (const text of waiting) await call(text);
      };
      return Promise.all(Array.from({ length: callers }, caller));
    });
  } finally {
    agent.destroy();
    server.kill();
  }
}
