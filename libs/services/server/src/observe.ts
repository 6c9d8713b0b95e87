import { randomUUID } from 'node:crypto';
import { log } from '@bolchal/operations';
import { batchChannel } from '@bolchal/runtime';
import type { RequestHandler } from 'express';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Service } from './route';

export type Observer = {
  readonly measure: RequestHandler;
  readonly report: RequestHandler;
  countRefusal(code: string): void;
};

const REQUEST_ID = /^[\w.:-]{1,64}$/;

function observeBatches(registers: Registry[], stopping: AbortSignal): void {
  const sizes = new Histogram({
    name: 'bolchal_batch_size',
    help: 'Texts in a batch.',
    buckets: [1, 2, 4, 8, 16, 32, 64],
    registers,
  });
  const depth = new Gauge({
    name: 'bolchal_inference_waiting',
    help: 'Texts that the last batch left waiting.',
    registers,
  });
  function onBatch(message: unknown): void {
    const { size, waiting } = message as { size: number; waiting: number };
    sizes.observe(size);
    depth.set(waiting);
  }
  batchChannel.subscribe(onBatch);
  stopping.addEventListener('abort', () => batchChannel.unsubscribe(onBatch));
}

function observeServices(services: readonly Service[], registers: Registry[]): void {
  // Services that share a queue give the same reading.
  const readings = new Map(services.flatMap(({ readings = {} }) => Object.entries(readings)));
  for (const [name, { help, read }] of readings) {
    const Kind = name.endsWith('_total') ? Counter : Gauge;
    const metric: Counter | Gauge = new Kind({
      name: `bolchal_${name}`,
      help,
      registers,
      async collect() {
        // The other metrics matter most just when the database is away.
        const value = await Promise.resolve(read()).catch(() => undefined);
        metric.reset();
        if (value === undefined) metric.remove();
        else metric.inc(value);
      },
    });
  }
}

/** Prometheus metrics and a log line for each request. Both name the route's pattern: a path may hold a user's text. */
export function createObserver(services: readonly Service[], stopping: AbortSignal): Observer {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  observeBatches(registers, stopping);
  observeServices(services, registers);
  const durations = new Histogram({
    name: 'bolchal_request_duration_seconds',
    help: 'Time from the start of a request to the end of its reply.',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30],
    registers,
  });
  const refusals = new Counter({
    name: 'bolchal_refusals_total',
    help: 'Requests that got a 4xx.',
    labelNames: ['code'],
    registers,
  });
  return {
    countRefusal: (code) => refusals.inc({ code }),
    measure(request, response, next) {
      const given = request.get('X-Request-Id');
      const id = (response.locals.id = given && REQUEST_ID.test(given) ? given : randomUUID());
      const stop = durations.startTimer();
      response.setHeader('X-Request-Id', id).on('finish', () => {
        const route = request.route?.path ?? 'other';
        const status = response.statusCode;
        const { code, caller } = response.locals;
        const ms = Math.round(stop({ route, status }) * 1000);
        if (code && status < 500) refusals.inc({ code });
        // Probes, pages and a flood of refusals would drown the rest.
        const level = response.locals.isRoute && status !== 429 ? 'info' : 'debug';
        log[level]({ id, method: request.method, route, status, code, ms, key: caller?.key?.name }, 'Answered');
      });
      next();
    },
    async report(_request, response) {
      response.type(registry.contentType).send(await registry.metrics());
    },
  };
}
