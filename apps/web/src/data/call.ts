import type { Reply, RouteName } from '../routes';
import { CallError } from './errors';
import { keyKindFor, noteRefusal, readKey } from './keys';

/** An empty value is left out, a list is repeated, and an object goes as JSON. */
export type Query = Readonly<Record<string, unknown>>;
/** `params` fill the route's `:names`. */
export type Address = { readonly params?: Readonly<Record<string, string | number>>; readonly query?: Query };
/** A `body` that is not a form goes as JSON. */
export type CallOptions = Address & { readonly body?: object; readonly signal?: AbortSignal };

function toSearch(query: Query): URLSearchParams {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const asText = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  return new URLSearchParams(given.flatMap(([name, value]) => [value].flat().map((each) => [name, asText(each)])));
}

/** It is relative, since a proxy may serve the pages under a prefix. */
export function routeUrl(name: RouteName, { params = {}, query = {} }: Address = {}): string {
  const path = name.replace(/^\w+ \//, '').replace(/:(\w+)/g, (_, param) => encodeURIComponent(params[param]!));
  const search = String(toSearch(query));
  return search ? `${path}?${search}` : path;
}

export function toForm(fields: Readonly<Record<string, string | Blob | undefined>>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) form.set(name, value);
  return form;
}

function unreachable(): never {
  throw new CallError('offline', 'The server cannot be reached.');
}

async function readFailure(response: Response): Promise<CallError> {
  const { error } = await response.json().catch(() => ({}));
  if (error?.code) return new CallError(error.code, error.message);
  // A proxy in front answers with a page of its own.
  if (response.status === 413) return new CallError('too_large', 'This is larger than the server takes.');
  return new CallError(response.status >= 500 ? 'offline' : 'internal', `The server answered ${response.status}.`);
}

/** Calls the server, with the key that the route needs. It fails with a `CallError`. */
async function request(name: RouteName, { body, signal, ...address }: CallOptions = {}): Promise<Response> {
  const keyKind = keyKindFor(name);
  const key = keyKind && readKey(keyKind);
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(routeUrl(name, address), {
    method: name.split(' ')[0],
    headers: { ...(isJson && { 'Content-Type': 'application/json' }), ...(key && { Authorization: `Bearer ${key}` }) },
    body: isJson ? JSON.stringify(body) : body,
    signal,
  }).catch(unreachable);
  if (response.ok) return response;
  const failure = await readFailure(response);
  if (keyKind && (failure.code === 'unauthorized' || failure.message.includes('lacks the scope')))
    noteRefusal(keyKind, key, failure.message);
  throw failure;
}

export const call = async <Name extends RouteName>(name: Name, options?: CallOptions): Promise<Reply<Name>> =>
  (await request(name, options)).json().catch(unreachable);

/** A reply as a file to save. A link could not carry the key. */
export const callForFile = async (name: RouteName, options?: CallOptions): Promise<Blob> =>
  (await request(name, options)).blob().catch(unreachable);

/** The result for one `text`, from a route that would give a list for `texts`. */
export const single = <Result>(reply: Result | Result[]): Result => (Array.isArray(reply) ? reply[0]! : reply);

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(2)).join('-');
