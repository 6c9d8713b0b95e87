import { useContext, useEffect, useMemo, useState } from 'react';
import type { Categories } from '@bolchal/nlp';
import type { Filter, ImportOutcome } from '@bolchal/review-views';
import { request } from '../call';
import { ApiKeyContext } from '../use-reply';

export type Import = {
  id: string;
  file: string;
  status: string;
  progress: number;
  result?: ImportOutcome;
  error?: { message: string };
};
export type ReviewSet = {
  id: string;
  name: string;
  categories: Categories;
  isUpdating: boolean;
  columns: { name: string; values?: string[] }[];
  imports: Import[];
};

/** Paths start from the data sets' own. */
export type Api = {
  send(method: string, path: string, body?: object): Promise<Response>;
  get<Result>(path: string): Promise<Result>;
};

export function useApi(): Api {
  const { key, onRefused } = useContext(ApiKeyContext);
  return useMemo(() => {
    const send: Api['send'] = (method, path, body) =>
      request(method, `v1/review-sets${path}`, {
        key,
        body: body instanceof FormData ? body : JSON.stringify(body),
      }).catch((error: Error) => {
        if (error.cause === 'unauthorized') onRefused(true);
        throw error;
      });
    return { send, get: async (path) => (await send('GET', path)).json() };
  }, [key, onRefused]);
}

/** Gets `path`, and again when `version` changes. The last result stays while the next is on its way. */
export function useLoaded<Result>(
  path: string,
  version: unknown,
): { result?: Result; error?: string; pending: boolean } {
  const api = useApi();
  const asked = `${path} ${version}`;
  const [last, setLast] = useState<{ asked?: string; result?: Result; error?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    api.get<Result>(path).then(
      (result) => isCurrent && setLast({ asked, result }),
      ({ message }: Error) => isCurrent && setLast({ asked, error: message }),
    );
    return () => void (isCurrent = false);
  }, [api, path, asked]);
  return { ...last, pending: last.asked !== asked };
}

export function queryOf(filter: Filter & Record<string, unknown>): string {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined && value !== '');
  return String(
    new URLSearchParams(
      given.map(([name, value]) => [name, typeof value === 'object' ? JSON.stringify(value) : String(value)]),
    ),
  );
}
