import { useEffect, useState } from 'react';

/** Calls `load` at once, and again a while after each answer. A new `load` starts over. */
export function usePolling<Result>(load: () => Promise<Result>, seconds: number): { result?: Result; error?: Error } {
  const [last, setLast] = useState<{ result?: Result; error?: Error }>({});
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isOver = false;
    async function poll(): Promise<void> {
      const next = await load().then(
        (result) => ({ result }),
        (error: Error) => ({ error }),
      );
      if (isOver) return;
      setLast(next);
      timer = setTimeout(poll, seconds * 1000);
    }
    void poll();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [load, seconds]);
  return last;
}
