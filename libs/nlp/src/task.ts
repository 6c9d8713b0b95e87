import type { Branch, Reading } from '@bolchal/encoder';
import type { Span } from '@bolchal/text';
import { z } from 'zod';
import type { Models } from './models';
import type { Subject } from './subject';

/** How a result reads as a flat cell. A `detail` is for spreadsheets only; `width` aligns a column on a terminal. */
export type Column<Result> = {
  readonly name: string;
  value(result: Result): unknown;
  show?(result: Result): string;
  readonly detail?: boolean;
  readonly width?: number;
};

/** A task whose models are open. */
export type OpenTask<Result> = {
  /** A text in none of these `languages` is not decoded, and gets the answer `otherwise`. */
  readonly covers?: { readonly languages: readonly string[]; otherwise(): Result };
  /** What it wants run on the text's one pass through the trunk. */
  branch?(subject: Subject): Branch | undefined | Promise<Branch | undefined>;
  decode(subject: Subject, reading: Reading): Result | Promise<Result>;
};

export type TaskDefinition<Result = object, Options = object, Checked = unknown> = {
  /** One line, for the command's help and the page. */
  readonly summary: string;
  /** The options that it takes: `json` is their form in a request, and `check` runs before any text is read. */
  readonly options?: { readonly json: z.ZodRawShape; check(options: Options): Checked };
  /** The fields that it adds to an analysis. */
  readonly result: z.ZodObject & z.ZodType<NoInfer<Result>>;
  open(models: Models, options: Checked): Promise<OpenTask<Result>>;
  readonly columns: readonly Column<NoInfer<Result>>[];
};

export function defineTask<Result, Options = object, Checked = undefined>(
  definition: TaskDefinition<Result, Options, Checked>,
): TaskDefinition<Result, Options, Checked> {
  return definition;
}

export const spanSchema = z.object({ text: z.string(), start: z.int(), end: z.int() });

/** A column of spans, which a terminal shows as `text (note) · text (note)`. */
export function spansColumn<Name extends string, Each extends Span>(
  name: Name,
  note?: (span: Each) => string,
): Column<Record<Name, readonly Each[]>> {
  return {
    name,
    value: (result) => result[name],
    show: (result) =>
      result[name].map((span) => (note ? `${span.text} (${note(span)})` : span.text)).join(' · ') || '-',
  };
}

/** The columns of a label and its score. */
export function labelColumns<Name extends string>(
  name: Name,
  width: number,
): Column<Record<Name, { label: string; score: number }>>[] {
  const scoreName = `${name}_score`;
  return [
    { name, value: (result) => result[name].label, width },
    {
      name: scoreName,
      value: (result) => result[name].score,
      show: (result) => result[name].score.toFixed(2),
      width: scoreName.length,
    },
  ];
}
