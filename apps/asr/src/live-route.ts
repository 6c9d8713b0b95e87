import { PassThrough } from 'node:stream';
import type { Bolchal, ListenOptions } from '@bolchal/nlp';
import { pcmChannels } from '@bolchal/nlp/apps';
import { toFailure, route, SocketReply } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { transcribeOptions, speechFields } from './fields';

const IDLE_MILLISECONDS = 60_000;
const MOST_UNSENT_BYTES = 1 << 22;
const CLOSED_NORMALLY = 1000;
const CLOSED_ON_ERROR = 1011;

const schema = z.object({
  ...speechFields,
  language: z.string('Give the language, such as "hi"'),
  sample_rate: z.coerce.number().int().min(4000).max(192_000).default(16_000),
  key: z.string().optional().describe('The API key, for browsers, which cannot send a header here.'),
});

/** The caller's samples, until it sends a text message, falls silent for a minute, or the server stops. */
async function* receiveSamples(socket: WebSocket, stopping: AbortSignal): AsyncIterable<Float32Array> {
  const bytes = new PassThrough().on('drain', () => socket.resume());
  const end = (): unknown => bytes.writableEnded || bytes.end();
  const idle = setTimeout(() => (socket.isPaused ? idle.refresh() : end()), IDLE_MILLISECONDS);
  stopping.addEventListener('abort', end);
  socket.on('close', end).on('message', (data: Buffer, isBinary) => {
    idle.refresh();
    if (!isBinary) end();
    else if (!bytes.writableEnded && !bytes.write(data)) socket.pause();
  });
  socket.resume();
  try {
    let odd = Buffer.alloc(0);
    for await (const chunk of bytes) {
      const whole = Buffer.concat([odd, chunk]);
      odd = whole.subarray(whole.length & ~1);
      yield pcmChannels(whole, 1)[0]!;
    }
  } finally {
    clearTimeout(idle);
    stopping.removeEventListener('abort', end);
  }
}

async function converse(nlp: Bolchal, socket: WebSocket, options: ListenOptions, stopping: AbortSignal): Promise<void> {
  const gone = new AbortController();
  // Nothing is read until the model is ready for it.
  socket
    .on('error', () => {})
    .on('close', () => gone.abort())
    .pause();
  const send = (event: object): void => socket.send(JSON.stringify(event));
  try {
    const { model, heard } = await nlp.listen(receiveSamples(socket, stopping), { ...options, signal: gone.signal });
    send({ type: 'ready', model });
    for await (const { final, ...segment } of heard) {
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) return socket.terminate();
      send({ type: final ? 'final' : 'partial', ...segment });
    }
    send({ type: 'done' });
    socket.close(CLOSED_NORMALLY);
  } catch (error) {
    const { code, message } = toFailure(error);
    send({ type: 'error', error: { code, message } });
    socket.close(CLOSED_ON_ERROR);
  }
  socket.resume();
}

export function liveRoute(nlp: Bolchal, maxStreams: number) {
  let streams = 0;
  return route({
    method: 'get',
    path: '/v1/audio/live',
    summary: 'Live speech to text over a WebSocket: 16-bit mono samples in, partial and final segments out',
    schema,
    reply: ['application/json'],
    isSocket: true,
    findKey: ({ query }) => query.key,
    async handle({ body }) {
      if (streams >= maxStreams) {
        const problem = `${maxStreams} live streams are open, which is the limit. Try again, or raise --max-streams.`;
        throw new BolchalError('busy', problem, { retryAfterSeconds: 5 });
      }
      const options = { ...transcribeOptions(body), language: body.language, sampleRate: body.sample_rate };
      return new SocketReply((socket, stopping) => {
        streams++;
        return converse(nlp, socket, options, stopping).finally(() => streams--);
      });
    },
  });
}
