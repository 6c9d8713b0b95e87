import { setImmediate as nextTurn } from 'node:timers/promises';

const LONGEST_TURN_MS = 5;

/** Await it between pieces of work: it gives the event loop a turn whenever the work has held it long enough. */
export type Pace = () => Promise<void>;

export function newPace(): Pace {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_TURN_MS) return;
    await nextTurn();
    since = performance.now();
  };
}
