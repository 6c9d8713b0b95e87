import { BolchalError } from '@bolchal/text';
import type { RequestHandler } from 'express';
import { isLoopback, type ServerSettings } from './settings';

/** Keeps other sites' pages out: by `Host` against DNS rebinding, and by `Origin` against cross-site requests. */
export function checkSite({ host, allowedHosts, corsOrigins }: ServerSettings): RequestHandler {
  // On a network the server's names are unknown unless they are listed, and its key is the guard.
  const anyHost = !isLoopback(host) && !allowedHosts.length;
  const names = allowedHosts.map((name) => name.toLowerCase());
  return ({ headers }, _response, next) => {
    // Never X-Forwarded-Host, which any page can set.
    const hostname = headers.host?.replace(/:\d*$/, '') ?? '';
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
