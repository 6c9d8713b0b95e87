import { isUtf8 } from 'node:buffer';
import { pipeline } from 'node:stream/promises';
import { BolchalError } from '@bolchal/text';
import cors from 'cors';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { failureOf, type Failure } from './failure';
import { checkKey, checkSite, isTrusted } from './guards';
import { log } from './log';
import { createObserver } from './observe';
import { openApiOf } from './openapi';
import { StreamedReply, type Route, type Service } from './route';
import type { ServerSettings } from './settings';

const SAFE_HEADERS = {
  'Content-Security-Policy': "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};

const usualErrorBody = ({ code, message }: Failure): unknown => ({ error: { code, message } });

function answer(route: Route, settings: ServerSettings, stopping: AbortSignal): RequestHandler {
  return async (request, response) => {
    const body = route.schema.parse(route.method === 'post' ? request.body : request.query) as never;
    const gone = new AbortController();
    response.on('close', () => response.writableEnded || gone.abort());
    const trusted = isTrusted(request, route, settings);
    const reply = await route.handle({ body, request, signal: gone.signal, trusted });
    response.set('Cache-Control', 'no-store');
    if (!(reply instanceof StreamedReply)) return void response.json(reply);
    response.type(reply.contentType).flushHeaders();
    await pipeline(reply.chunks(AbortSignal.any([gone.signal, stopping])), response);
  };
}

function answerError(bodyOf = usualErrorBody): ErrorRequestHandler {
  return (error: Error, _request, response, _next) => {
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
  const routes = services.flatMap((service) => service.routes);
  const observer = createObserver();
  const description = openApiOf(routes);
  const readJson = express.json({
    limit: settings.maxBodyBytes,
    // `curl -d` calls JSON a form; cross-site forms are stopped by their Origin.
    type: () => true,
    verify(_request, _response, bytes) {
      if (!isUtf8(bytes)) throw new BolchalError('invalid_input', 'The body is not valid UTF-8. Encode it as UTF-8.');
    },
  });

  const app = express().disable('x-powered-by').disable('etag');
  app.use(observer.measure, (_request, response, next) => {
    response.set(SAFE_HEADERS);
    next();
  });
  app.use(checkSite(settings));
  if (settings.corsOrigins.length) app.use(cors({ origin: [...settings.corsOrigins], exposedHeaders: 'Retry-After' }));
  for (const route of routes) {
    // Unless the key may be in it, a body is read only for a caller who is let in.
    const steps = route.keyOf ? [readJson, checkKey(route, settings)] : [checkKey(route, settings), readJson];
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
