import type { Failure } from '@bolchal/operations';
import type { Request } from 'express';
import type { WebSocket } from 'ws';
import type { z } from 'zod';
import type { PipelineTask } from './pipeline-task';

export type Call<Body> = {
  readonly body: Body;
  readonly request: Request;
  /** Fires when the caller has gone. */
  readonly signal: AbortSignal;
  /** Whether the caller gave the API key, or the server has none because it listens on loopback alone. */
  readonly trusted: boolean;
  /** The name of a trusted caller's key, which owns what the call stores. */
  readonly owner: string;
  /** Whether the caller's key opens another service. */
  may(scope: string): boolean;
  /** Counts the call against a passenger's rate limit; with no passenger yet, against that of a stranger's address. */
  countFor(passenger: string | undefined): Promise<void>;
};

/** A reply that is written as it comes. `ended` fires when the caller has gone or the server is stopping. */
export class StreamedReply {
  constructor(
    readonly contentType: string,
    readonly chunks: (ended: AbortSignal) => AsyncIterable<string | Uint8Array> | Iterable<string>,
  ) {}
}

/** Accepts a WebSocket. `stopping` fires when the server is. */
export class SocketReply {
  constructor(readonly use: (socket: WebSocket, stopping: AbortSignal) => Promise<void>) {}
}

/** A body that is not JSON. The route's schema then checks a form's other fields, or else the query. */
export type Upload = {
  /** A form's file is its `file` field, and comes as `request.file`. Bare bytes come as `request.body`. */
  readonly as: 'form' | 'bytes';
  readonly maxBytes: number;
  /** Where a form's file is written; by default it stays in memory. It is deleted if the request fails. */
  readonly folder?: string;
  /** How many other fields a form may have, where the usual limit is too low. */
  readonly maxFields?: number;
  /** What to do with a larger one. */
  readonly remedy: string;
};

type Method = 'get' | 'post' | 'delete';

export type Route<Body = never, Json = unknown> = {
  readonly method: Method;
  /** In Express's form, such as `/tl/:language/:word`. */
  readonly path: string;
  readonly summary: string;
  /** Checks a POST's JSON body, or another method's query. */
  readonly schema: z.ZodType;
  /** The schema of a JSON reply, or the content types of a stream, a file or a socket's messages. */
  readonly reply: z.ZodType<Json> | readonly string[];
  /** The content types that a caller may ask for in place of JSON. */
  readonly otherReplies?: readonly string[];
  /** Whether the reply is a WebSocket. */
  readonly isSocket?: boolean;
  readonly upload?: Upload;
  /** For JSON that carries a file, in place of the server's limit. */
  readonly maxBodyBytes?: number;
  /** By default a caller needs the API key. */
  readonly access?: 'public' | 'staff';
  /** For clients that send their key elsewhere than in `Authorization`. */
  readonly findKey?: (request: Request) => unknown;
  readonly handle: (call: Call<Body>) => Promise<NoInfer<Json> | StreamedReply | SocketReply>;
  /** For clients that expect errors in a shape of their own. */
  readonly errorBody?: (failure: Failure) => unknown;
};

export type Service = {
  readonly name: string;
  readonly routes: readonly Route[];
  /** The steps of Bhashini's pipeline that it serves. */
  readonly pipelineTasks?: Readonly<Record<string, PipelineTask>>;
  /** For the metrics, by name. One that ends in `_total` only ever rises. */
  readonly readings?: Readonly<Record<string, { readonly help: string; read(): number | Promise<number> }>>;
  /** Opens what the routes need, before the port does. */
  warmUp(): Promise<unknown>;
  /** Ends its background work. */
  close?(): Promise<unknown>;
};

/** A route whose type keeps its address and its JSON reply. */
export type TypedRoute<Verb extends Method, Path extends string, Json> = Route<never, Json> & {
  readonly method: Verb;
  readonly path: Path;
};

/** Ties a handler's `body` to `schema`, and what it returns to `reply`. */
export function route<Verb extends Method, Path extends string, Body, Json = never>(
  definition: Route<Body, Json> & { method: Verb; path: Path; schema: z.ZodType<Body> },
): TypedRoute<Verb, Path, Json> {
  return definition;
}

type RouteName<Each extends Route> = `${Uppercase<Each['method']>} ${Each['path']}`;
type JsonReply<Each extends Route> = z.output<Extract<Each['reply'], z.ZodType>>;

/**
 * The JSON replies of the service that `Open` opens, under names such as `GET /v1/tasks`.
 * Its lists of routes must leave their types to inference, since `Route[]` would forget them.
 */
export type Replies<Open extends (...parts: never) => Promise<Service>> = {
  [Each in Awaited<ReturnType<Open>>['routes'][number] as RouteName<Each>]: JsonReply<Each>;
};
