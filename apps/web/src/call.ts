import type { Reply, RouteName } from './routes';

/** `params` fill the route's `:names`. */
export type Address = { readonly params?: Record<string, string | number>; readonly query?: string | URLSearchParams };
type Options = Address & { readonly body?: string | FormData; readonly key?: string; readonly signal?: AbortSignal };

/** It is relative, since a proxy may serve the pages under a prefix. */
export function routeUrl(name: RouteName, { params = {}, query }: Address): string {
  const path = name.replace(/^\w+ \//, '').replace(/:(\w+)/g, (_, param) => encodeURIComponent(params[param]!));
  return query ? `${path}?${query}` : path;
}

/** Calls the server. An error has the server's message, and its code as the `cause`. */
export async function request(name: RouteName, { body, key, signal, ...address }: Options = {}): Promise<Response> {
  const headers = {
    ...(typeof body === 'string' && { 'Content-Type': 'application/json' }),
    ...(key && { Authorization: `Bearer ${key}` }),
  };
  const [method] = name.split(' ');
  const response = await fetch(routeUrl(name, address), { method, headers, body, signal }).catch(() => {
    throw new Error('The server cannot be reached. Check that it is still running.');
  });
  if (response.ok) return response;
  // A proxy in front may answer with a page of its own.
  const { error } = await response
    .json()
    .catch(() => ({ error: { message: `The server answered ${response.status}.` } }));
  throw new Error(error.message, { cause: error.code });
}

export const call = async <Name extends RouteName>(name: Name, options?: Options): Promise<Reply<Name>> =>
  (await request(name, options)).json();

/** The result for one `text`, from a route that would give a list for `texts`. */
export const single = <Result>(reply: Result | Result[]): Result => (Array.isArray(reply) ? reply[0]! : reply);

/** Saves a reply as a file. A link could not carry the key. */
export async function download(reply: Promise<Response>, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await reply).blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
