import { load } from '@bolchal/nlp';
import { overlap, type Range } from '@bolchal/text';
import type { EvaluationOptions, Figure } from './figure';
import { markedSpans, readRows, texts } from './rows';

/** A span counts as hidden only when none of its letters or digits is left showing. */
function isHidden(text: string, span: Range, found: readonly Range[]): boolean {
  const signs = [...text.slice(span.start, span.end).matchAll(/[\p{L}\p{N}]/gu)].map(({ index }) => span.start + index);
  return signs.every((at) => found.some(({ start, end }) => start <= at && at < end));
}

export async function evaluate({ data, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const rows = readRows(data, 'examples/entities');
  const results = await nlp.analyze(texts(rows), { tasks: ['pii'] });
  await nlp.close();

  const personal = rows.map(({ entities }) =>
    markedSpans(entities).filter(({ type }) => type === 'PER' || type === 'ADDRESS'),
  );
  const hidden = (wanted: string): boolean[] =>
    results.flatMap(({ text, pii }, at) =>
      personal[at]!.filter(({ type }) => type === wanted).map((span) => isHidden(text, span, pii)),
    );
  const right = results.flatMap(({ pii }, at) =>
    pii
      .filter(({ type }) => type === 'name' || type === 'address')
      .map((span) => personal[at]!.some((own) => overlap(own, span))),
  );
  const outcomes = { 'recall of names': hidden('PER'), 'recall of addresses': hidden('ADDRESS'), precision: right };
  return Object.entries(outcomes).map(([measure, holds]) => ({
    area: 'Personal data',
    set: 'Written support messages, unseen',
    measure,
    value: holds.filter(Boolean).length / holds.length,
    rows: holds.length,
  }));
}
