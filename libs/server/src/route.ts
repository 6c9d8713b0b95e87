import type { Request } from 'express';
import type { z } from 'zod';
import type { Failure } from './failure';

export type Call<Body> = { readonly body: Body; readonly request: Request; readonly signal: AbortSignal };

export type Route<Body = never> = {
  readonly method: 'get' | 'post';
  /** In Express's form, such as `/tl/:language/:word`. */
  readonly path: string;
  readonly summary: string;
  /** Checks a POST's JSON body, or a GET's query. */
  readonly schema: z.ZodType;
  /** Returns the JSON reply. `signal` fires when the caller has gone. */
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
