import type { Request } from 'express';
import type { z } from 'zod';
import type { Failure } from './failure';

export type Call<Body> = {
  readonly body: Body;
  readonly request: Request;
  /** Fires when the caller has gone. */
  readonly signal: AbortSignal;
  /** Whether the caller gave the API key, or the server has none because it listens on loopback alone. */
  readonly trusted: boolean;
};

/** A reply that is written as it comes. `ended` fires when the caller has gone or the server is stopping. */
export class StreamedReply {
  constructor(
    readonly contentType: string,
    readonly chunks: (ended: AbortSignal) => AsyncIterable<string> | Iterable<string>,
  ) {}
}

export type Route<Body = never> = {
  readonly method: 'get' | 'post' | 'delete';
  /** In Express's form, such as `/tl/:language/:word`. */
  readonly path: string;
  readonly summary: string;
  /** Checks a POST's JSON body, or another method's query. */
  readonly schema: z.ZodType;
  /** By default a caller needs the API key. */
  readonly access?: 'public' | 'staff';
  /** For clients that send their key elsewhere than in `Authorization`. */
  readonly keyOf?: (request: Request) => unknown;
  /** Returns the JSON reply, or a `StreamedReply`. */
  readonly handle: (call: Call<Body>) => Promise<unknown>;
  /** For clients that expect errors in a shape of their own. */
  readonly errorBody?: (failure: Failure) => unknown;
};

export type Service = {
  readonly name: string;
  readonly routes: readonly Route[];
  /** Opens what the routes need, before the port does. */
  warmUp(): Promise<unknown>;
};

/** Ties a handler's `body` to its schema. */
export function route<Body>(definition: Route<Body> & { schema: z.ZodType<Body> }): Route {
  return definition;
}
