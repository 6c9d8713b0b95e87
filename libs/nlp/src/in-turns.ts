import { newPace } from '@bolchal/runtime';

/**
 * Maps texts in order, with about `turn` characters under way at a time. That is enough to fill every core's batches,
 * while memory stays flat and other callers get their turn.
 */
export async function mapInTurns<Result>(
  texts: readonly string[],
  turn: number,
  work: (text: string) => Promise<Result>,
): Promise<Result[]> {
  const started: Promise<Result>[] = [];
  let oldest = 0;
  let underWay = 0;
  const pace = newPace();
  for (const text of texts) {
    if (underWay > turn) {
      while (underWay > turn / 2) {
        await started[oldest];
        underWay -= textCost(texts[oldest++]!);
      }
    }
    await pace();
    const result = work(text);
    // The first failure is thrown in order; later ones must not count as unhandled meanwhile.
    result.catch(() => {});
    started.push(result);
    underWay += textCost(text);
  }
  return Promise.all(started);
}

/** Even the shortest text costs about as much as this many characters more. */
const FIXED_COST = 16;

export const textCost = (text: string): number => text.length + FIXED_COST;
