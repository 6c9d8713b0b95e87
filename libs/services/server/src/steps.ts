import { pipeline } from 'node:stream/promises';
import type { RequestHandler } from 'express';
import type { Gate } from './gate';
import type { Caller, Keys } from './keys';
import type { RateLimits } from './rate-limits';
import { requestInput, readBody } from './read-body';
import { checkContentType, checkJsonReply } from './replies';
import { SocketReply, StreamedReply, type Call, type Route } from './route';
import { DEFAULT_LIMITS, type ServerSettings } from './settings';
import { acceptSocket } from './sockets';

export type Context = {
  readonly settings: ServerSettings;
  readonly keys: Keys;
  readonly rateLimits: RateLimits;
  readonly stopping: AbortSignal;
};

/** What a request to a route goes through, in order. `scope` is the service that it belongs to. */
export function routeSteps(route: Route, scope: string | undefined, gate: Gate, context: Context): RequestHandler[] {
  const { settings, keys, rateLimits, stopping } = context;
  const { keyPerMinute, passengerPerMinute, addressPerMinute } = { ...DEFAULT_LIMITS, ...settings };
  // Jest sets it, and the servers that tests spawn inherit it.
  const checksReplies = process.env.NODE_ENV === 'test';

  const shed: RequestHandler = (_request, response, next) => {
    response.locals.isRoute = true;
    next(gate.refusal);
  };

  const admit: RequestHandler = async (request, response, next) => {
    const { key } = (response.locals.caller = keys.admit(request, route, scope));
    if (key) await rateLimits.count('key', key.name, key.perMinute ?? keyPerMinute);
    next();
  };

  const answer: RequestHandler = async (request, response) => {
    const { owner, may }: Caller = response.locals.caller;
    const gone = new AbortController();
    response.on('close', () => response.writableEnded || gone.abort());
    const call: Call<never> = {
      body: route.schema.parse(requestInput(request, route)) as never,
      request,
      signal: gone.signal,
      trusted: owner !== undefined,
      owner: owner ?? '',
      may,
      async countFor(passenger) {
        if (keys.areOpen) return;
        if (passenger !== undefined) await rateLimits.count('passenger', passenger, passengerPerMinute);
        else if (owner === undefined) await rateLimits.count('address', String(request.ip), addressPerMinute);
      },
    };
    const reply = await gate.pass(() => route.handle(call));
    response.set('Cache-Control', 'no-store');
    if (reply instanceof SocketReply) return reply.use(await acceptSocket(request, response), stopping);
    if (!(reply instanceof StreamedReply)) {
      if (checksReplies) checkJsonReply(route, reply);
      return void response.json(reply);
    }
    response.type(reply.contentType);
    if (checksReplies) checkContentType(route, response.get('Content-Type'));
    response.flushHeaders();
    await pipeline(reply.chunks(AbortSignal.any([gone.signal, stopping])), response);
  };

  // Unless the key may be in it, a body is read only for a caller who is let in.
  const read = readBody(route, settings);
  return [shed, ...(route.findKey ? [read, admit] : [admit, read]), answer];
}
