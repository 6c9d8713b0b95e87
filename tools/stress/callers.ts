import { connect, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';

/** A status of 0 means that no answer came. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the replies of every route pass through here
export type Reply = { status: number; body: any };

export async function call(port: number, line: string, body?: object | string, key?: string): Promise<Reply> {
  const [method, path] = line.split(' ');
  const sent = typeof body === 'string' || body instanceof FormData ? body : JSON.stringify(body);
  try {
    const headers = key ? { Authorization: `Bearer ${key}` } : undefined;
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers,
      body: sent,
      signal: AbortSignal.timeout(120_000),
    });
    const text = await response.text();
    return {
      status: response.status,
      body: /^[{[]/.test(text) && /\/json\b(?!l)/.test(response.headers.get('content-type')!) ? JSON.parse(text) : text,
    };
  } catch {
    return { status: 0, body: undefined };
  }
}

export function formOf(file: Blob | string | Uint8Array, name: string, fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  form.set('file', file instanceof Blob ? file : new Blob([file as BlobPart]), name);
  return form;
}

export async function until(what: string, seconds: number, holds: () => Promise<boolean> | boolean): Promise<void> {
  for (const end = Date.now() + seconds * 1000; !(await holds()); await setTimeout(200)) {
    if (Date.now() > end) throw new Error(`After ${seconds} s it is still not so that ${what}.`);
  }
}

/**
 * Posts JSON and gives the status. It shares the server's cores, so it is far leaner than a whole HTTP client. Like a
 * load balancer, it has a pool of connections.
 */
export class LoadCaller {
  private readonly idle: Socket[] = [];
  private readonly waiting = new Set<() => void>();
  private busy = 0;

  constructor(
    private readonly port: number,
    private readonly connections = 1024,
    private readonly key?: string,
  ) {}

  /** Opens the whole pool. */
  async fill(): Promise<void> {
    await Promise.all(Array.from({ length: this.connections }, () => this.post('/nowhere', {})));
  }

  async post(path: string, body: object): Promise<number> {
    if (this.busy < this.connections) this.busy++;
    else await new Promise<void>((resolve) => this.waiting.add(resolve));
    const status = await this.send(path, JSON.stringify(body));
    const [next] = this.waiting;
    if (next && this.waiting.delete(next)) next();
    else this.busy--;
    return status;
  }

  private send(path: string, json: string): Promise<number> {
    let socket = this.idle.pop();
    while (socket?.destroyed) socket = this.idle.pop();
    const own = socket ?? connect(this.port, '127.0.0.1').on('error', () => {});
    const authorization = this.key ? `Authorization: ${this.key}\r\n` : '';
    own.write(
      `POST ${path} HTTP/1.1\r\nHost: localhost\r\n${authorization}Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
    );
    return new Promise((resolve) => {
      let received = '';
      const onClose = (): void => resolve(0);
      const onData = (chunk: Buffer): void => {
        received += chunk.toString('latin1');
        const headEnd = received.indexOf('\r\n\r\n');
        if (headEnd < 0 || received.length < headEnd + 4 + Number(/content-length: (\d+)/i.exec(received)?.[1] ?? 0))
          return;
        this.idle.push(own.off('data', onData).off('close', onClose));
        resolve(Number(received.slice(9, 12)));
      };
      own.on('data', onData).on('close', onClose);
    });
  }

  close(): void {
    for (const socket of this.idle.splice(0)) socket.destroy();
  }
}

export type Timed = { readonly status: number; readonly ms: number };

/** Sends on a fixed schedule, whether or not the earlier ones have been answered. A wait counts from when it was due. */
export async function atRate(
  rate: number,
  seconds: number,
  send: (index: number) => Promise<number>,
): Promise<Timed[]> {
  const started = performance.now();
  const replies: Promise<Timed>[] = [];
  for (let sent = 0; sent < rate * seconds; sent++) {
    const due = started + (sent * 1000) / rate;
    if (due > performance.now()) await setTimeout(Math.max(2, due - performance.now()));
    replies.push(send(sent).then((status) => ({ status, ms: performance.now() - due })));
  }
  return Promise.all(replies);
}

/** Each caller sends again as soon as it has a reply, even a refusal. */
export async function byCallers(
  callers: number,
  seconds: number,
  send: (index: number) => Promise<number>,
): Promise<Timed[]> {
  const end = performance.now() + seconds * 1000;
  const replies: Timed[] = [];
  let sent = 0;
  async function caller(): Promise<void> {
    for (let started; (started = performance.now()) < end;) {
      replies.push({ status: await send(sent++), ms: performance.now() - started });
    }
  }
  await Promise.all(Array.from({ length: callers }, caller));
  return replies;
}

export function percentile(replies: readonly Timed[], share: number): number {
  return Math.round(
    replies.map(({ ms }) => ms).sort((left, right) => left - right)[Math.floor(share * replies.length)] ?? 0,
  );
}
