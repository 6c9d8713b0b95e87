type Cell = string | number | boolean | null;

/** Streams one sheet. A string is always stored as text, so none can run as a formula. */
export async function* writeXlsx(columns: readonly string[], rows: AsyncIterable<Cell[]>): AsyncIterable<Uint8Array> {
  const { writeXlsxStream } = await import('hucre/xlsx');
  const sheet = { name: 'Sheet1', columns: columns.map((header) => ({ header })), freezePane: { rows: 1 } };
  yield* writeXlsxStream(rows, sheet) as unknown as AsyncIterable<Uint8Array>;
}
