import { z } from 'zod';
import type { Slots } from '../dialogue';

const plain = z.union([z.string(), z.number(), z.boolean()]);
const anyOf = z.union([plain.transform((value) => [value]), z.array(plain)]);
const test = z.union([
  anyOf.transform((is) => ({ is })),
  z.strictObject({ not: anyOf.optional(), above: z.number().optional(), below: z.number().optional() }),
]);

type Test = { is?: unknown[]; not?: unknown[]; above?: number; below?: number };
export type Condition = Readonly<Record<string, Test>>;

/** A test for each of some values, all of which must pass. */
export const conditionSchema: z.ZodType<Condition> = z.record(z.string(), test);

function passes({ is, not, above, below }: Test, value: unknown): boolean {
  // YAML reads 404 as a number, which a backend may send as text.
  const isAmong = (values: unknown[]): boolean => values.map(String).includes(String(value));
  if (value === undefined || (is && !isAmong(is)) || (not && isAmong(not))) return false;
  return (above === undefined || Number(value) > above) && (below === undefined || Number(value) < below);
}

export const holds = (condition: Condition, values: Slots): boolean =>
  Object.entries(condition).every(([name, each]) => passes(each, values[name]));
