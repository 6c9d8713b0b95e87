import { createContext, useContext, useEffect, useState } from 'react';
import { call } from './call';

export const ApiKeyContext = createContext({ key: '', onRefused: (_refused: boolean): void => {} });

export type Reply<Result> = { result?: Result; error?: string; pending: boolean };

/** Posts `request` once it has stayed the same for a moment. The last result stays while the next one is on its way. */
export function useReply<Result>(path: string, request: object | undefined, delay: number): Reply<Result> {
  const { key, onRefused } = useContext(ApiKeyContext);
  const [last, setLast] = useState<{ body?: string; result?: Result; error?: string }>({});
  const body = request && JSON.stringify(request);

  useEffect(() => {
    if (!body) return setLast({});
    const outdated = new AbortController();
    const timer = setTimeout(async () => {
      try {
        setLast({ body, result: await call<Result>('POST', path, { body, key, signal: outdated.signal }) });
      } catch (error) {
        if (outdated.signal.aborted) return;
        if ((error as Error).cause === 'unauthorized') onRefused(true);
        setLast({ body, error: (error as Error).message });
      }
    }, delay);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [path, body, key, delay, onRefused]);

  return body ? { result: last.result, error: last.error, pending: last.body !== body } : { pending: false };
}
