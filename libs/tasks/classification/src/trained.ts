import { openModelFolder, writeModel } from '@bolchal/runtime';
import { z } from 'zod';
import type { Example } from './examples';
import type { Fit } from './learners/learner';
import { CLASSIFIER_METHODS, methodLearners } from './methods';

const settingsSchema = z.object({
  version: z.literal(1),
  /** The weights whose embeddings it learned from. */
  embeddings: z.string(),
  labels: z.array(z.string()),
  method: z.enum(CLASSIFIER_METHODS),
  augment: z.boolean(),
  temperature: z.number().positive(),
  /** A text is "none of these" if its best score, or its likeness to the nearest label's examples, is below these. */
  threshold: z.number(),
  leastSimilarity: z.number(),
  /** In cross-validation. */
  comparison: z.array(z.object({ method: z.enum(CLASSIFIER_METHODS), accuracy: z.number(), macroF1: z.number() })),
});

export type ClassifierSettings = z.infer<typeof settingsSchema>;

export type Trained = {
  readonly settings: ClassifierSettings;
  /** One for each learner of the method. */
  readonly fits: readonly Fit[];
  readonly centres: readonly number[][];
  /** Kept so that it can be fitted again when the embeddings change. */
  readonly examples: readonly Example[];
  readonly warnings: readonly string[];
};

export function writeTrained(path: string, { settings, fits, centres, examples }: Trained): void {
  const json = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));
  const weights = methodLearners(settings.method).map((name, at) => [
    `${name}.bin`,
    new Uint8Array(fits[at]!.weights.buffer),
  ]);
  const files = {
    'examples.json': json(examples),
    'tables.json': json({ centres, vocabularies: fits.map(({ vocabulary }) => vocabulary) }),
    ...Object.fromEntries(weights),
  };
  writeModel(path, 'classifier', files, settings);
}

export async function readTrained(path: string): Promise<Trained> {
  const { settings, read } = await openModelFolder(path, settingsSchema);
  const { centres, vocabularies } = JSON.parse(String(await read('tables.json')));
  const fits = methodLearners(settings.method).map(async (name, at) => ({
    vocabulary: vocabularies[at],
    weights: new Float32Array(new Uint8Array(await read(`${name}.bin`)).buffer),
  }));
  return {
    settings,
    centres,
    fits: await Promise.all(fits),
    examples: JSON.parse(String(await read('examples.json'))),
    warnings: [],
  };
}
