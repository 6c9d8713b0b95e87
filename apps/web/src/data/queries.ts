import { QueryClient, useMutation, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Reply, RouteName } from '../routes';
import { call, type CallOptions } from './call';
import { hasCode } from './errors';

const LONGEST_WAIT_MILLISECONDS = 3000;

/** Whether asking again, unchanged, may succeed. */
export const isPassing = (error: unknown): boolean => hasCode(error, 'offline', 'busy');

export const queryClient = new QueryClient({
  defaultOptions: {
    // "Offline" to the browser says nothing of a server on the same machine.
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      retry: (_count, error) => isPassing(error),
      retryDelay: (count) => Math.min(250 * 2 ** count, LONGEST_WAIT_MILLISECONDS),
    },
  },
});

type QueryOptions<Name extends RouteName> = Omit<UseQueryOptions<Reply<Name>>, 'queryKey' | 'queryFn'>;

/** Reads from a route. While the server is out of reach it keeps its last `data`, and asks again until it answers. */
export function useCall<Name extends RouteName>(
  name: Name,
  asked: Omit<CallOptions, 'signal'> = {},
  options: QueryOptions<Name> = {},
): UseQueryResult<Reply<Name>> {
  return useQuery({ queryKey: [name, asked], queryFn: ({ signal }) => call(name, { ...asked, signal }), ...options });
}

/** Reads again every route whose name holds `part`, such as `/v1/review-sets`. */
export const refresh = (part: string): Promise<void> =>
  queryClient.invalidateQueries({ predicate: ({ queryKey: [name] }) => String(name).includes(part) });

export type Action<Input> = {
  /** Does nothing while the last run is under way. It never throws, and says whether the work was done. */
  run(input: Input): Promise<boolean>;
  readonly isPending: boolean;
  readonly error: Error | null;
  reset(): void;
};

/** Something that the user does. Afterwards the routes that `refreshes` names are read again. */
export function useAction<Input = void>(work: (input: Input) => unknown, refreshes?: string): Action<Input> {
  // `isPending` is set only at the next drawing, which a second click can come before.
  const isRunning = useRef(false);
  const { mutateAsync, isPending, error, reset } = useMutation({
    mutationFn: async (input: Input) => work(input),
    onSettled: () => void (refreshes && refresh(refreshes)),
  });
  async function run(input: Input): Promise<boolean> {
    if (isRunning.current) return false;
    isRunning.current = true;
    const [outcome] = await Promise.allSettled([mutateAsync(input)]);
    isRunning.current = false;
    return outcome.status === 'fulfilled';
  }
  return { run, isPending, error, reset };
}

/** Whether something on the page waits for a server that is out of reach. */
export function useIsCutOff(): boolean {
  const cache = queryClient.getQueryCache();
  return useSyncExternalStore(
    (notify) => cache.subscribe(() => queueMicrotask(notify)),
    () => cache.findAll({ fetchStatus: 'fetching' }).some(({ state }) => hasCode(state.fetchFailureReason, 'offline')),
  );
}

/** The value, once it has stayed the same for a moment. */
export function useSettled<Value>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
