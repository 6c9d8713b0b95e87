import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { readSettings } from './read-settings';

const examples = z.union([
  z.string().transform((block) => [...block.matchAll(/^\s*-(.*)$/gm)].map(([, line]) => line!)),
  z.array(z.union([z.string(), z.object({ text: z.string() }).transform(({ text }) => text)])),
]);
// Synonyms, lookups and regular expressions have no intent.
const schema = z.object({ nlu: z.array(z.object({ intent: z.coerce.string().optional(), examples })) });
const ENTITY = /\[([^[\]]+)\](?:\([^()]*\)|\{[^{}]*\}|\[\s*\{[^[\]]*\}\s*\])/g;

/** The intents' examples in a Rasa NLU file, without their entities' markup. `row` is the line. */
export async function readRasaExamples(path: string): Promise<{ text: string; label: string; row: number }[]> {
  const { nlu } = await readSettings(path, schema);
  const lines = (await readFile(path, 'utf8')).split('\n');
  let line = 0;
  function findLine(example: string): number {
    let at = line;
    while (at < lines.length && !lines[at]!.trim().endsWith(example)) at++;
    // A quoted or folded example is not there as it reads, and gets the line before.
    return at < lines.length ? (line = at + 1) : line;
  }
  return nlu.flatMap(({ intent: label, examples: all }) =>
    all.flatMap((marked) => {
      const example = marked.trim();
      return label === undefined || !example
        ? []
        : { text: example.replace(ENTITY, '$1'), label, row: findLine(example) };
    }),
  );
}
