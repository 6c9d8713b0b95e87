import type { Column } from '@bolchal/nlp/apps';
import { writeCsv } from '@bolchal/tables';
import type { Outcome } from './map-rows';
import { printable } from './terminal';

export type { Column };

type Writer = <Result>(
  outcomes: AsyncIterable<Outcome<Result>>,
  columns: readonly Column<Result>[],
) => AsyncIterable<string>;

function toJson<Result>(outcome: Outcome<Result>): string {
  const input = Object.keys(outcome.fields).length ? outcome.fields : undefined;
  if ('result' in outcome) return JSON.stringify({ ...outcome.result, input });
  const { code, message } = outcome.error;
  return JSON.stringify({ error: { code, message }, row: outcome.row, sheet: outcome.sheet, input });
}

const jsonl: Writer = async function* (outcomes) {
  for await (const outcome of outcomes) yield `${toJson(outcome)}\n`;
};

const json: Writer = async function* (outcomes) {
  let before = '[\n';
  for await (const outcome of outcomes) {
    yield before + toJson(outcome);
    before = ',\n';
  }
  yield before === ',\n' ? '\n]\n' : '[]\n';
};

const OVERFLOW_COLUMN = 'other_input';

const csv: Writer = (outcomes, columns) => {
  const own = new Set([...columns.map(({ name }) => name), 'error', OVERFLOW_COLUMN]);
  async function* records(): AsyncIterable<Record<string, unknown>> {
    for await (const outcome of outcomes) {
      const { fields } = outcome;
      const renamed = (name: string): string =>
        Object.hasOwn(fields, name) || own.has(name) ? renamed(`input_${name}`) : name;
      yield Object.fromEntries([
        ...Object.entries(fields).map(([name, value]) => [own.has(name) ? renamed(name) : name, value]),
        ...columns.map(({ name, value }) => [name, 'result' in outcome ? value(outcome.result) : undefined]),
        ['error', 'error' in outcome ? outcome.error.message : undefined],
      ]);
    }
  }
  return writeCsv(records(), { overflowColumn: OVERFLOW_COLUMN });
};

/** Narrow columns come first and the text last, since terminals disagree on how wide Indic text is. */
const table: Writer = async function* (outcomes, columns) {
  const shown = columns
    .filter(({ detail }) => !detail)
    .sort((left, right) => Number(!left.width) - Number(!right.width));
  const line = (cells: string[]): string =>
    `${cells.map((cell, index) => printable(cell).padEnd(shown[index]!.width ?? 0)).join(' │ ')}\n`;
  let header = shown.length > 1 ? line(shown.map(({ name }) => name)) : '';
  for await (const outcome of outcomes) {
    if ('error' in outcome) yield `${header}error: ${printable(outcome.error.message)}\n`;
    else yield header + line(shown.map(({ show, value }) => String((show ?? value)(outcome.result))));
    header = '';
  }
};

/** In place of the table, for results that do not fit on a line. */
export async function* inProse<Result>(
  outcomes: AsyncIterable<Outcome<Result>>,
  show: (result: Result) => string,
): AsyncIterable<string> {
  for await (const outcome of outcomes)
    yield 'error' in outcome ? `error: ${printable(outcome.error.message)}\n` : show(outcome.result);
}

export const FORMATS = { table, jsonl, json, csv };
