import { BolchalError } from '@bolchal/text';
import { z } from 'zod';

const valueSchema = z.union([z.string(), z.number(), z.boolean()]);
type Value = string | number | boolean;
type Fields = Readonly<Record<string, unknown>>;

export const whereSchema = z.record(z.string(), z.union([valueSchema, z.array(valueSchema)]));
/** A passage passes if each of these fields has the value, or one of the list of values. */
export type Where = Readonly<Record<string, Value | readonly Value[]>>;

/** A table's own columns are under `input`. */
export const fieldValue = (passage: Fields, name: string): unknown =>
  (passage.input as Fields | undefined)?.[name] ?? passage[name];

/** Values are compared as text, since a table and a command line have no other kind. A list field needs one match. */
export function matcher(where: Where): (passage: Fields) => boolean {
  if (!whereSchema.safeParse(where).success) {
    const wanted = 'an object whose values are strings, numbers, booleans or lists of those';
    throw new BolchalError('invalid_input', `"where" must be ${wanted}, such as { "city": ["Patna", "Gaya"] }.`);
  }
  const tests = Object.entries(where).map(([name, wanted]) => {
    const values = new Set([wanted].flat().map(String));
    const fits = (value: unknown): boolean =>
      typeof value !== 'object' && value !== undefined && values.has(String(value));
    return (passage: Fields): boolean => {
      const value = fieldValue(passage, name);
      return Array.isArray(value) ? value.some(fits) : fits(value);
    };
  });
  return (passage) => tests.every((test) => test(passage));
}
