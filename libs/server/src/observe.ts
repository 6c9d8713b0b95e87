import type { RequestHandler } from 'express';
import { collectDefaultMetrics, Histogram, Registry } from 'prom-client';

export type Observer = { readonly measure: RequestHandler; readonly report: RequestHandler };

/** Prometheus metrics. Requests are labelled by their route's pattern, since a path may hold a user's text. */
export function createObserver(): Observer {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: 'bolchal_request_duration_seconds',
    help: 'Time from the start of a request to the end of its reply.',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30],
    registers: [registry],
  });
  return {
    measure(request, response, next) {
      const stop = durations.startTimer();
      response.on('finish', () => stop({ route: request.route?.path ?? 'other', status: response.statusCode }));
      next();
    },
    async report(_request, response) {
      response.type(registry.contentType).send(await registry.metrics());
    },
  };
}
