import { rm } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { toFailure, type Failure, systemCode, log } from '@bolchal/operations';
import { BolchalError } from '@bolchal/text';
import cors from 'cors';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { Gate } from './gate';
import { checkSite } from './guards';
import { createObserver, type Observer } from './observe';
import { describeApi } from './openapi';
import { pipelineRoutes } from './pipeline';
import type { Route, Service } from './route';
import { DEFAULT_LIMITS } from './settings';
import { routeSteps, type Context } from './steps';

const SAFE_HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data:; font-src data:; media-src 'self' blob:; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};

const usualErrorBody = ({ code, message }: Failure): unknown => ({ error: { code, message } });

function answerError(errorBody = usualErrorBody): ErrorRequestHandler {
  return async (error: Error, request, response, _next) => {
    if (request.file?.path) await rm(request.file.path, { force: true });
    if (response.destroyed) return;
    const failure = toFailure(error);
    // An unforeseen error's message may quote the user's text, so only its frames are logged.
    const detail = failure.code === 'internal' ? error.stack?.match(/^ +at .*/gm) : failure.message;
    const { id } = response.locals;
    const { code, status } = failure;
    if (status >= 500) log.error({ id, code, name: error.name, cause: systemCode(error), detail }, 'A request failed');
    if (response.headersSent) return void response.destroy();
    response.locals.code = code;
    if (failure.retryAfterSeconds) response.set('Retry-After', String(failure.retryAfterSeconds));
    response.status(failure.status).json(errorBody(failure));
  };
}

export type Health = { readonly status: 'ok'; readonly services: readonly string[] };

type Gated = { readonly route: Route; readonly gate: Gate; refusalBody?: string };
export type App = { readonly app: Express; readonly listener: RequestListener };

/** Refuses a full route's requests before Express sees them, which would take several times as long. */
function shedding(app: Express, routes: readonly Gated[], observer: Observer): RequestListener {
  const byLine = new Map(routes.map((each) => [`${each.route.method.toUpperCase()} ${each.route.path}`, each]));
  return (request, response) => {
    const found = byLine.get(`${request.method} ${request.url}`);
    // A browser needs the CORS headers to read it.
    if (!found?.gate.refusal || request.headers.origin) return void app(request, response);
    const failure = toFailure(found.gate.refusal);
    const body = (found.refusalBody ??= JSON.stringify((found.route.errorBody ?? usualErrorBody)(failure)));
    observer.countRefusal(failure.code);
    const headers = { 'Content-Type': 'application/json', 'Content-Length': Buffer.byteLength(body) };
    response.writeHead(failure.status, { ...headers, 'Retry-After': failure.retryAfterSeconds }).end(body);
  };
}

export function createApp(services: readonly Service[], context: Context): App {
  const { settings, stopping } = context;
  const routes = [
    ...services.flatMap(({ name, routes }) => routes.map((route) => ({ route, scope: name }))),
    ...pipelineRoutes(services).map((route) => ({ route, scope: undefined })),
  ].map((each) => ({ ...each, gate: new Gate(settings.maxInFlight ?? DEFAULT_LIMITS.maxInFlight) }));
  const observer = createObserver(services, stopping);
  const description = describeApi(routes.map(({ route }) => route));

  const app = express()
    .disable('x-powered-by')
    .disable('etag')
    .set('trust proxy', settings.proxies ?? 0);
  app.use(observer.measure, (_request, response, next) => {
    response.set(SAFE_HEADERS);
    next();
  });
  app.use(checkSite(settings));
  if (settings.corsOrigins.length) app.use(cors({ origin: [...settings.corsOrigins], exposedHeaders: 'Retry-After' }));
  for (const { route, scope, gate } of routes) {
    app[route.method](route.path, ...routeSteps(route, scope, gate, context), answerError(route.errorBody));
  }
  app.get('/health', (_request, response) =>
    response.json({ status: 'ok', services: services.map(({ name }) => name) } satisfies Health),
  );
  // The port opens after the models and closes first on shutdown, so any answer means ready.
  app.get('/ready', (_request, response) => response.json({ status: 'ready' }));
  app.get('/metrics', observer.report);
  app.get('/openapi.json', (_request, response) => response.json(description));
  if (settings.pages) app.use(express.static(settings.pages));
  app.use(({ method }) => {
    throw new BolchalError('not_found', `Nothing answers ${method} at this path. See /openapi.json.`);
  });
  app.use(answerError());
  return { app, listener: shedding(app, routes, observer) };
}
