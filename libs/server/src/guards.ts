import { createHash, timingSafeEqual } from 'node:crypto';
import { BolchalError } from '@bolchal/text';
import type { RequestHandler } from 'express';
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
export function checkKey({ apiKey }: ServerSettings): RequestHandler {
  return ({ headers }, _response, next) => {
    const given = headers.authorization?.replace(/^Bearer +/i, '') ?? '';
    if (apiKey && !timingSafeEqual(digest(given), digest(apiKey))) {
      throw new BolchalError('unauthorized', 'The API key is missing or wrong. Send "Authorization: Bearer KEY".');
    }
    next();
  };
}
