/** Opens on the first call. A failure is not remembered, so that a repaired file needs no restart. */
export function lazily<Model>(open: () => Promise<Model>): () => Promise<Model> {
  let opening: Promise<Model> | undefined;
  return () =>
    (opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
}
