import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { oneOf, SCRIPTS } from '@bolchal/text';
import { z } from 'zod';

const profileSchema = z.strictObject({
  name: z.string(),
  script: z.enum(SCRIPTS),
  /** How often a text is in this language. */
  prior: z.number(),
  // The language's name in each set that has it.
  flores: z.string().optional(),
  unilex: z.string().optional(),
  tesseract: z.string().optional(),
  wordfreq: z.string().optional(),
  aksharantar: z.string().optional(),
  comments: z.string().optional(),
  wikipedia: z.string().optional(),
  dakshina: z.boolean().default(false),
  /** How people type the letters of ISO 15919, where that differs from the usual. */
  romanize: z.record(z.string(), z.array(z.string())).default({}),
  dropsFinalVowel: z.boolean().default(false),
  /** Whether there is enough running text for a model of words in context. */
  context: z.boolean().default(false),
});

export type Profile = z.infer<typeof profileSchema> & { readonly code: string };

const FOLDER = fileURLToPath(new URL('languages/', import.meta.url));

/** The lines of one of a language's own tables; none if it has no such table. */
export function languageTable(code: string, file: string): string[] {
  const path = `${FOLDER}${code}/${file}`;
  return existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
}

export const PROFILES: readonly Profile[] = readdirSync(FOLDER)
  .sort()
  .map((code) => ({ code, ...profileSchema.parse(JSON.parse(languageTable(code, 'language.json').join('\n'))) }));

export function languageProfile(code: string): Profile {
  const codes = PROFILES.map((profile) => profile.code);
  return PROFILES[codes.indexOf(oneOf('language', code, codes))]!;
}
