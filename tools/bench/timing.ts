const WARM_UP_TEXTS = 400;

/** Warms up on a few of the texts, and then times all of them. */
export async function textsASecond(
  texts: readonly string[],
  run: (texts: readonly string[]) => Promise<unknown>,
): Promise<number> {
  await run(texts.slice(0, WARM_UP_TEXTS));
  const started = performance.now();
  await run(texts);
  return texts.length / ((performance.now() - started) / 1000);
}
