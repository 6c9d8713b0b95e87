import { setImmediate, setTimeout } from 'node:timers/promises';
import { systemCode, log } from './log';

// Well under the silence after which a running job is taken for dead.
const LONGEST_BACKOFF_SECONDS = 5;

/**
 * Runs `chore` at once, again for as long as it says that more is left, and then every so often. Each failure in a row
 * doubles a short wait. Returns its stop, which also fires the chore's signal.
 */
export function repeat(
  name: string,
  seconds: number,
  chore: (stopping: AbortSignal) => Promise<boolean>,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const pause = (length: number): Promise<void> => setTimeout(length * 1000, undefined, { signal }).catch(() => {});
  async function loop(): Promise<void> {
    let failures = 0;
    while (!signal.aborted) {
      try {
        await ((await chore(signal)) ? setImmediate() : pause(seconds));
        failures = 0;
      } catch (error) {
        const wait = Math.max(seconds, Math.min(seconds * 2 ** failures++, LONGEST_BACKOFF_SECONDS));
        const details = { chore: name, name: (error as Error).name, cause: systemCode(error), retryInSeconds: wait };
        log.error(details, `The chore "${name}" failed (${details.cause ?? details.name})`);
        await pause(wait);
      }
    }
  }
  const running = loop();
  return () => (stopping.abort(), running);
}
