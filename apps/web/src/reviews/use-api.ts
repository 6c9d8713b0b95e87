import { useContext, useEffect, useMemo, useState } from 'react';
import type { Filter } from '@bolchal/review-views';
import { request, routeUrl, type Address } from '../call';
import type { Reply, RouteName } from '../routes';
import { ApiKeyContext } from '../use-reply';

export const SET = '/v1/review-sets/:set';

export type ReviewSet = Reply<`GET ${typeof SET}`>;
export type Import = ReviewSet['imports'][number];

type Options = Address & { readonly body?: object };

/** `request` and `call`, with the API key. */
export type Api = {
  request(name: RouteName, options?: Options): Promise<Response>;
  call<Name extends RouteName>(name: Name, options?: Options): Promise<Reply<Name>>;
};

export function useApi(): Api {
  const { key, onRefused } = useContext(ApiKeyContext);
  return useMemo(() => {
    const send: Api['request'] = (name, { body, ...address } = {}) =>
      request(name, { ...address, key, body: body instanceof FormData ? body : JSON.stringify(body) }).catch(
        (error: Error) => {
          if (error.cause === 'unauthorized') onRefused(true);
          throw error;
        },
      );
    return { request: send, call: async (name, options) => (await send(name, options)).json() };
  }, [key, onRefused]);
}

/** Calls a route, and again when `version` changes. The last result stays while the next is on its way. */
export function useLoaded<Name extends RouteName>(
  name: Name,
  address: Address,
  version: unknown,
): { result?: Reply<Name>; error?: string; pending: boolean } {
  const api = useApi();
  const asked = `${routeUrl(name, address)} ${version}`;
  const [last, setLast] = useState<{ asked?: string; result?: Reply<Name>; error?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    api.call(name, address).then(
      (result) => isCurrent && setLast({ asked, result }),
      ({ message }: Error) => isCurrent && setLast({ asked, error: message }),
    );
    return () => void (isCurrent = false);
  }, [api, asked]);
  return { ...last, pending: last.asked !== asked };
}

export function toQuery(filter: Filter & Record<string, unknown>): string {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined && value !== '');
  return String(
    new URLSearchParams(
      given.map(([name, value]) => [name, typeof value === 'object' ? JSON.stringify(value) : String(value)]),
    ),
  );
}
