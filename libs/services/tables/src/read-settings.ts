import { readFile } from 'node:fs/promises';
import { BolchalError, explainFileError } from '@bolchal/text';
import { parse } from 'yaml';
import { z } from 'zod';

/** Reads a YAML file that a person edits. A mistake in it is named with its place. */
export async function readSettings<Settings>(path: string, schema: z.ZodType<Settings>): Promise<Settings> {
  const bytes = await readFile(path).catch((cause: unknown) => {
    throw explainFileError(path, cause);
  });
  try {
    return schema.parse(parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes), { merge: true }));
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new BolchalError('invalid_input', `"${path}" has a mistake. ${problem}`, { cause });
  }
}
