export type Texts = { readonly warmUp: readonly string[]; readonly timed: readonly string[] };

/** Warms up on texts that it will not meet again, and then times the rest. */
export async function textsASecond(
  { warmUp, timed }: Texts,
  run: (texts: readonly string[]) => Promise<unknown>,
): Promise<number> {
  await run(warmUp);
  const started = performance.now();
  await run(timed);
  return timed.length / ((performance.now() - started) / 1000);
}
