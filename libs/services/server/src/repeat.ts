import { setImmediate, setTimeout } from 'node:timers/promises';
import { causeOf, log } from './log';

/** Runs `chore` at once, again for as long as it says that more is left, and then every so often. Returns its stop. */
export function repeat(name: string, seconds: number, chore: () => Promise<boolean>): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function loop(): Promise<void> {
    while (!signal.aborted) {
      const isMoreLeft = await chore().catch((error: Error) =>
        log.error({ chore: name, name: error.name, cause: causeOf(error) }, 'A chore failed'),
      );
      await (isMoreLeft ? setImmediate() : setTimeout(seconds * 1000, undefined, { signal }).catch(() => {}));
    }
  }
  const running = loop();
  return () => (stopping.abort(), running);
}
