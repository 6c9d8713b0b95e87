import { once } from 'node:events';
import { connect } from 'node:net';
import { call, LoadCaller, until } from './callers';
import { bolchal, type Process } from './processes';
import { check, note, type Options } from './report';

const CALLERS = 32;
const SLOW_CLIENTS = 250;

/** Mostly cheap requests, so that a million fit in minutes. Each text is new, so that no cache hides a leak. */
function nthRequest(index: number): [path: string, body: object] {
  const text = `order ${index} kal aaya, ${index.toString(36)} ko 98765 43210 par call karo`;
  if (index % 200 === 0) return ['/v1/chat', { text, conversation: `p${index}` }];
  if (index % 200 === 1) return ['/v1/moderation/posts', { text }];
  if (index % 200 === 2) return ['/v1/analyze', { text }];
  if (index % 10 === 3) return ['/v1/analyze', { wrong: text }];
  return ['/v1/analyze', { text, tasks: index % 20 === 4 ? ['pii'] : ['language', 'sentences'] }];
}

async function manyRequests(server: Process, count: number): Promise<void> {
  const caller = new LoadCaller(server.port);
  const memory: number[] = [];
  let [sent, failed] = [0, 0];
  const started = performance.now();
  async function send(): Promise<void> {
    while (sent < count) {
      if (++sent % (count / 5) === 0) memory.push(server.memory());
      const [path, body] = nthRequest(sent);
      if ((await caller.post(path, body)) !== ('wrong' in body ? 400 : 200)) failed++;
    }
  }
  await Promise.all(Array.from({ length: CALLERS }, send));
  caller.close();
  check(
    `${count.toLocaleString('en')} requests`,
    !failed,
    `${failed} failed, in ${Math.round((performance.now() - started) / 1000)} s`,
  );
  note('Memory after each fifth of them', `${memory.join(', ')} MB`);
}

async function slowClients(server: Process): Promise<void> {
  const head = (path: string, more: string): string => `${path} HTTP/1.1\r\nHost: localhost\r\n${more}`;
  const large = JSON.stringify({ texts: Array(60).fill('Ok. '.repeat(5000)), tasks: ['sentences'] });
  const stalls = [
    '',
    head('POST /v1/analyze', ''),
    head('POST /v1/analyze', 'Content-Length: 900000\r\n\r\n{"text":"'),
    head(
      'POST /v1/summarize/jobs',
      'Content-Type: multipart/form-data; boundary=x\r\nContent-Length: 900000\r\n\r\n--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nsome',
    ),
  ];
  const before = server.openFiles();
  const started = performance.now();
  const open = async (sent: string) => {
    const socket = connect(server.port, '127.0.0.1').on('error', () => {});
    await once(socket, 'connect');
    socket.write(sent);
    return socket;
  };
  const trickling = await Promise.all(
    Array.from({ length: SLOW_CLIENTS }, (_, index) => open(stalls[index % stalls.length]!)),
  );
  const trickle = setInterval(
    () => trickling.forEach((socket, index) => index % stalls.length && socket.write('a')),
    500,
  );
  const unread = await open(head('POST /v1/analyze', `Content-Length: ${large.length}\r\n\r\n${large}`));
  const vanishing = await Promise.all(
    Array.from({ length: SLOW_CLIENTS }, () => open(head('GET /v1/chat/events', '\r\n'))),
  );
  const { status } = await call(server.port, 'POST /v1/analyze', { text: 'sab theek hai' });
  for (const socket of vanishing) socket.resetAndDestroy();
  await until('their sockets and files are closed', 90, () => server.openFiles() <= before + 1);
  clearInterval(trickle);
  for (const socket of [...trickling, unread]) socket.destroy();
  check(
    `${2 * SLOW_CLIENTS + 1} slow, silent and vanishing clients`,
    status === 200,
    `others are served, and all are dropped in ${Math.round((performance.now() - started) / 1000)} s`,
  );
}

export async function stressEndurance({ quick }: Options): Promise<void> {
  const server = await bolchal([
    'serve',
    'api',
    'chatbot',
    'moderation',
    ...(quick ? ['--patience-seconds', '2'] : []),
  ]);
  await manyRequests(server, quick ? 5000 : 1_000_000);
  await slowClients(server);
  await server.stop();
}
