import { isUtf8 } from 'node:buffer';
import { BolchalError } from '@bolchal/text';
import cors from 'cors';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { failureOf, type Failure } from './failure';
import { checkKey, checkSite } from './guards';
import { createObserver } from './observe';
import { openApiOf } from './openapi';
import type { Route, Service } from './route';
import type { ServerSettings } from './settings';

const SAFE_HEADERS = {
  'Content-Security-Policy': "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};

const usualErrorBody = ({ code, message }: Failure): unknown => ({ error: { code, message } });

function answer({ method, schema, handle }: Route): RequestHandler {
  return async (request, response) => {
    const body = schema.parse(method === 'get' ? request.query : request.body) as never;
    const gone = new AbortController();
    response.on('close', () => response.writableEnded || gone.abort());
    response.json(await handle({ body, request, signal: gone.signal }));
  };
}

function answerError(log: Logger, bodyOf = usualErrorBody): ErrorRequestHandler {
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

export function createApp(services: readonly Service[], settings: ServerSettings, log: Logger): Express {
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
    app[route.method](route.path, checkKey(settings), readJson, answer(route), answerError(log, route.errorBody));
  }
  app.get('/health', (_request, response) => response.json({ status: 'ok' }));
  // The port opens after the models and closes first on shutdown, so any answer means ready.
  app.get('/ready', (_request, response) => response.json({ status: 'ready' }));
  app.get('/metrics', observer.report);
  app.get('/openapi.json', (_request, response) => response.json(description));
  if (settings.pages) app.use(express.static(settings.pages));
  app.use(({ method }) => {
    throw new BolchalError('not_found', `Nothing answers ${method} at this path. See /openapi.json.`);
  });
  return app.use(answerError(log));
}
