import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { BolchalError } from '@bolchal/text';
import cors from 'cors';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { failureOf, type Failure } from './failure';
import { checkKey, checkSite, isTrusted } from './guards';
import { log } from './log';
import { createObserver } from './observe';
import { openApiOf } from './openapi';
import { pipelineRoutes } from './pipeline';
import { inputOf, readBody } from './read-body';
import { SocketReply, StreamedReply, type Route, type Service } from './route';
import type { ServerSettings } from './settings';
import { acceptSocket } from './sockets';

const SAFE_HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data:; font-src data:; media-src 'self' blob:; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};

const usualErrorBody = ({ code, message }: Failure): unknown => ({ error: { code, message } });

function answer(route: Route, settings: ServerSettings, stopping: AbortSignal): RequestHandler {
  return async (request, response) => {
    const body = route.schema.parse(inputOf(request, route)) as never;
    const gone = new AbortController();
    response.on('close', () => response.writableEnded || gone.abort());
    const trusted = isTrusted(request, route, settings);
    const reply = await route.handle({ body, request, signal: gone.signal, trusted });
    response.set('Cache-Control', 'no-store');
    if (reply instanceof SocketReply) return reply.use(await acceptSocket(request, response), stopping);
    if (!(reply instanceof StreamedReply)) return void response.json(reply);
    response.type(reply.contentType).flushHeaders();
    await pipeline(reply.chunks(AbortSignal.any([gone.signal, stopping])), response);
  };
}

function answerError(bodyOf = usualErrorBody): ErrorRequestHandler {
  return async (error: Error, request, response, _next) => {
    if (request.file?.path) await rm(request.file.path, { force: true });
    if (response.destroyed) return;
    const failure = failureOf(error);
    // An unforeseen error's message may quote the user's text, so only its frames are logged.
    const detail = failure.code === 'internal' ? error.stack?.match(/^ +at .*/gm) : failure.message;
    if (failure.status >= 500) log.error({ code: failure.code, name: error.name, detail }, 'A request failed');
    if (failure.retryAfterSeconds) response.set('Retry-After', String(failure.retryAfterSeconds));
    response.status(failure.status).json(bodyOf(failure));
  };
}

export function createApp(services: readonly Service[], settings: ServerSettings, stopping: AbortSignal): Express {
  const routes = [...services.flatMap((service) => service.routes), ...pipelineRoutes(services)];
  const observer = createObserver();
  const description = openApiOf(routes);

  const app = express().disable('x-powered-by').disable('etag');
  app.use(observer.measure, (_request, response, next) => {
    response.set(SAFE_HEADERS);
    next();
  });
  app.use(checkSite(settings));
  if (settings.corsOrigins.length) app.use(cors({ origin: [...settings.corsOrigins], exposedHeaders: 'Retry-After' }));
  for (const route of routes) {
    // Unless the key may be in it, a body is read only for a caller who is let in.
    const [check, read] = [checkKey(route, settings), readBody(route, settings)];
    const steps = route.keyOf ? [read, check] : [check, read];
    app[route.method](route.path, ...steps, answer(route, settings, stopping), answerError(route.errorBody));
  }
  app.get('/health', (_request, response) =>
    response.json({ status: 'ok', services: services.map(({ name }) => name) }),
  );
  // The port opens after the models and closes first on shutdown, so any answer means ready.
  app.get('/ready', (_request, response) => response.json({ status: 'ready' }));
  app.get('/metrics', observer.report);
  app.get('/openapi.json', (_request, response) => response.json(description));
  if (settings.pages) app.use(express.static(settings.pages));
  app.use(({ method }) => {
    throw new BolchalError('not_found', `Nothing answers ${method} at this path. See /openapi.json.`);
  });
  return app.use(answerError());
}
