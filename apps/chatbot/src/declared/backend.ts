import type { DeclaredFlow, Slots } from '@bolchal/dialogue';
import { log, signedPoster } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { HTTPError } from 'ky';
import { z } from 'zod';

export type BackendSettings = {
  readonly backendUrl?: string;
  readonly backendSecret?: string;
  readonly backendTimeoutSeconds?: number;
};

export type Call = { readonly flow: string; readonly user: string; readonly values: Slots };

/** Gives the named fields of the answer, or nothing if there was no whole answer in time. */
export type Backend = (path: string, key: string, call: Call, gives: readonly string[]) => Promise<Slots | undefined>;

const field = z.union([z.string(), z.number(), z.boolean()]);

export function openBackend(
  settings: BackendSettings,
  flows: Readonly<Record<string, DeclaredFlow>>,
): Backend | undefined {
  const { backendUrl, backendSecret, backendTimeoutSeconds } = settings;
  const calling = Object.keys(flows).find((intent) => flows[intent]!.steps.some(({ call }) => call));
  if (!calling) return undefined;
  if (!backendUrl) {
    throw new BolchalError(
      'invalid_input',
      `The flow "${calling}" calls a backend. Give its address with --backend-url.`,
    );
  }
  const post = signedPoster(backendSecret, 'BOLCHAL_BACKEND_SECRET', backendTimeoutSeconds);
  return async (path, key, call, gives) => {
    try {
      const body = await post(backendUrl.replace(/\/$/, '') + path, key, call).text();
      const answer = z.object(Object.fromEntries(gives.map((name) => [name, field])));
      return gives.length ? answer.parse(JSON.parse(body)) : {};
    } catch (error) {
      const lacking = error instanceof z.ZodError ? `no ${error.issues[0]!.path.join() || 'object'}` : undefined;
      const cause = error instanceof HTTPError ? error.response.status : (lacking ?? (error as Error).name);
      log.warn({ path, cause }, 'The backend gave no usable answer');
      return undefined;
    }
  };
}
