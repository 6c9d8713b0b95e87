import { LoadCaller } from '../stress/callers';
import { withServer } from './server';
import { textsASecond, type Texts } from './timing';

/** Has `callers` connections each send one text after another. */
export function httpSpeed(texts: Texts, callers: number): Promise<number> {
  return withServer(['api'], process.env, (url) => {
    const pool = new LoadCaller(Number(new URL(url).port), callers);
    async function send(text: string): Promise<void> {
      const status = await pool.post('/v1/analyze', { text, tasks: ['sentiment'] });
      if (status !== 200) throw new Error(`The server answered ${status}.`);
    }
    return textsASecond(texts, (some) => Promise.all(some.map(send))).finally(() => pool.close());
  });
}
