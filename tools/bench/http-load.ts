import { withServer } from './server';
import { textsASecond } from './timing';

/** Has `callers` connections each send one text after another. */
export function httpSpeed(texts: readonly string[], callers: number): Promise<number> {
  return withServer(['api'], process.env, (post) =>
    textsASecond(texts, (some) => {
      const waiting = some.values();
      const caller = async (): Promise<void> => {
        for (const text of waiting) await post('/v1/analyze', { text, tasks: ['sentiment'] });
      };
      return Promise.all(Array.from({ length: callers }, caller));
    }),
  );
}
