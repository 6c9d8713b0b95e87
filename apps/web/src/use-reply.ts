import { createContext, useContext, useEffect, useState } from 'react';
import { call } from './call';
import type { Reply, RouteName } from './routes';

export const ApiKeyContext = createContext({ key: '', onRefused: (_refused: boolean): void => {} });

type State<Result> = { result?: Result; error?: string; pending: boolean };

/** Posts `request` once it has stayed the same for a moment. The last result stays while the next one is on its way. */
export function useReply<Name extends RouteName>(
  name: Name,
  request: object | undefined,
  delay: number,
): State<Reply<Name>> {
  const { key, onRefused } = useContext(ApiKeyContext);
  const [last, setLast] = useState<{ body?: string; result?: Reply<Name>; error?: string }>({});
  const body = request && JSON.stringify(request);

  useEffect(() => {
    if (!body) return setLast({});
    const outdated = new AbortController();
    const timer = setTimeout(async () => {
      try {
        setLast({ body, result: await call(name, { body, key, signal: outdated.signal }) });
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
  }, [name, body, key, delay, onRefused]);

  return body ? { result: last.result, error: last.error, pending: last.body !== body } : { pending: false };
}
