import { createHash, timingSafeEqual } from 'node:crypto';
import { BolchalError } from '@bolchal/text';
import type { Request, RequestHandler } from 'express';
import type { Route } from './route';
import { isLoopback, type ServerSettings } from './settings';

/** Keeps other sites' pages out: by `Host` against DNS rebinding, and by `Origin` against cross-site requests. */
export function checkSite({ host, allowedHosts, corsOrigins }: ServerSettings): RequestHandler {
  // On a network the server's names are unknown unless they are listed, and its key is the guard.
  const anyHost = !isLoopback(host) && !allowedHosts.length;
  const names = allowedHosts.map((name) => name.toLowerCase());
  return ({ hostname = '', headers }, _response, next) => {
    if (!anyHost && !isLoopback(hostname) && !names.includes(hostname.toLowerCase())) {
      throw new BolchalError('forbidden', `The host "${hostname}" is not allowed. Add it to --allowed-hosts.`);
    }
    const { origin } = headers;
    if (origin !== undefined && URL.parse(origin)?.host !== headers.host && !corsOrigins.includes(origin)) {
      throw new BolchalError('forbidden', `The origin "${origin}" is not allowed. Add it to --cors-origins.`);
    }
    next();
  };
}

const digest = (key: string): Buffer => createHash('sha256').update(key).digest();

/** Bhashini and AI4Bharat clients send the key bare; others send it after `Bearer`. */
export const bearerOf = ({ headers }: Request): string | undefined => headers.authorization?.replace(/^Bearer +/i, '');

function holds(key: string, request: Request, { keyOf }: Route): boolean {
  const given = [bearerOf(request), keyOf?.(request)];
  return given.some((each) => typeof each === 'string' && timingSafeEqual(digest(each), digest(key)));
}

export function isTrusted(request: Request, route: Route, { apiKey }: ServerSettings): boolean {
  return !apiKey || holds(apiKey, request, route);
}

export function checkKey(route: Route, settings: ServerSettings): RequestHandler {
  const refuse = (problem: string): never => {
    throw new BolchalError('unauthorized', problem);
  };
  return (request, _response, next) => {
    if (route.access === 'staff') {
      const key = settings.staffKey || refuse('The staff desk is off. Set BOLCHAL_STAFF_KEY, and start again.');
      if (!holds(key, request, route)) refuse('The staff key is missing or wrong. Send "Authorization: Bearer KEY".');
    } else if (route.access !== 'public' && !isTrusted(request, route, settings)) {
      refuse('The API key is missing or wrong. Send "Authorization: Bearer KEY".');
    }
    next();
  };
}
