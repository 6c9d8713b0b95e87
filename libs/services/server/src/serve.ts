import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BolchalError } from '@bolchal/text';
import { createApp } from './app';
import { Keys } from './keys';
import { RateLimits } from './rate-limits';
import type { Service } from './route';
import { DEFAULT_LIMITS, isLoopback, type ServerSettings } from './settings';
import { dropSlowClient } from './slow-clients';
import { routeUpgrades, SocketAwareRequest } from './sockets';

export type RunningServer = {
  readonly url: string;
  /** Stops listening, and waits for the requests under way. */
  close(): Promise<void>;
};

// Long enough for the largest recording on a slow line.
const UPLOAD_MILLISECONDS = 60 * 60 * 1000;
const DRAIN_MILLISECONDS = 30_000;
// Longer than the minute after which load balancers drop a connection, so that they never reuse one as it closes.
const KEEP_ALIVE_MILLISECONDS = 65_000;

/** Serves the services on one port. It listens once their models have opened, so a damaged one stops the start. */
export async function serve(services: readonly Service[], settings: ServerSettings): Promise<RunningServer> {
  const { host, port, patienceSeconds = DEFAULT_LIMITS.patienceSeconds } = settings;
  const keys = new Keys(settings);
  // With no routes there is nothing to let anyone into.
  if (!isLoopback(host) && keys.areOpen && services.some(({ routes }) => routes.length)) {
    const remedy = 'Set BOLCHAL_API_KEY or --keys, or listen on 127.0.0.1.';
    throw new BolchalError('invalid_input', `Listening on "${host}" would let others in without a key. ${remedy}`);
  }
  // One at a time, since work that waits behind the opening of a model may be refused as busy.
  for (const service of services) await service.warmUp();

  const stopping = new AbortController();
  // Every open stream listens to it.
  setMaxListeners(0, stopping.signal);
  const rateLimits = new RateLimits(settings.redisUrl);
  stopping.signal.addEventListener('abort', () => rateLimits.close());
  await rateLimits.connect();
  const { app, listener } = createApp(services, { settings, keys, rateLimits, stopping: stopping.signal });
  const server = createServer(
    {
      keepAliveTimeout: KEEP_ALIVE_MILLISECONDS,
      requestTimeout: UPLOAD_MILLISECONDS,
      headersTimeout: patienceSeconds * 1000,
      connectionsCheckingInterval: 1000,
      IncomingMessage: SocketAwareRequest,
    },
    listener,
  );
  server.prependListener('request', dropSlowClient(patienceSeconds));
  routeUpgrades(server, app);
  await once(server.listen({ port, host, backlog: 4096 }), 'listening').catch((cause: NodeJS.ErrnoException) => {
    stopping.abort();
    const problem = cause.code === 'EADDRINUSE' ? 'the port is in use' : cause.code;
    throw new BolchalError(
      'invalid_input',
      `Cannot listen on ${host}:${port} (${problem}). Choose another --port or --host.`,
      { cause },
    );
  });

  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      stopping.abort();
      // A kept-alive connection becomes idle only once its reply has gone out.
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MILLISECONDS);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
