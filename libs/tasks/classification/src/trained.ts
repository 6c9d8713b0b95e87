import { openModelFolder, writeModel } from '@bolchal/runtime';
import { softmax } from '@bolchal/sequence';
import { z } from 'zod';
import type { Example } from './examples';
import type { Fit, Input, Row } from './learners/learner';
import { addLogits, CLASSIFIER_METHODS, LEARNERS, methodLearners } from './methods';
import { packVectors, unpackVectors } from './packed-vectors';

const settingsSchema = z.object({
  version: z.literal([1, 2]),
  /** The weights whose embeddings it learned from. */
  embeddings: z.string(),
  labels: z.array(z.string()),
  method: z.enum(CLASSIFIER_METHODS),
  augment: z.boolean(),
  temperature: z.number().positive(),
  /** A text whose best score is below this gets `none`. */
  threshold: z.number(),
  /** In cross-validation. */
  comparison: z.array(z.object({ method: z.enum(CLASSIFIER_METHODS), accuracy: z.number(), macroF1: z.number() })),
});

export type ClassifierSettings = z.infer<typeof settingsSchema>;

export type Trained = {
  readonly settings: ClassifierSettings;
  /** One for each learner of the method. */
  readonly fits: readonly Fit[];
  /** The examples that a text is compared with. */
  readonly remembered: readonly Row[];
  /** Kept so that it can be fitted again when the embeddings change. */
  readonly examples: readonly Example[];
  readonly warnings: readonly string[];
};

/** With its vector rounded as a saved one is, so that saving changes no answer. */
export const asStored = (row: Row): Row => ({ ...row, vector: unpackVectors(packVectors([row.vector]), 1)[0]! });

export function writeTrained(path: string, { settings, fits, remembered, examples }: Trained): void {
  const json = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));
  const weights = methodLearners(settings.method).map((name, at) => [
    `${name}.bin`,
    new Uint8Array(fits[at]!.weights.buffer),
  ]);
  const files = {
    'examples.json': json(examples),
    'tables.json': json({
      remembered: remembered.map(({ words, terms, label }) => ({ words, terms, label })),
      vocabularies: fits.map(({ vocabulary }) => vocabulary),
    }),
    'vectors.bin': packVectors(remembered.map(({ vector }) => vector)),
    ...Object.fromEntries(weights),
  };
  writeModel(path, 'classifier', files, settings);
}

/** Of a folder of version 1, or of other embeddings, only the settings and the examples are of use. */
export async function readTrained(
  path: string,
  embeddings: string,
): Promise<Trained | Pick<Trained, 'settings' | 'examples'>> {
  const { settings, read } = await openModelFolder(path, settingsSchema);
  const examples: Example[] = JSON.parse(String(await read('examples.json')));
  if (settings.version === 1 || settings.embeddings !== embeddings) return { settings, examples };
  const tables: { remembered: Omit<Row, 'vector'>[]; vocabularies: string[][] } = JSON.parse(
    String(await read('tables.json')),
  );
  const vectors = unpackVectors(await read('vectors.bin'), tables.remembered.length);
  const fits = methodLearners(settings.method).map(async (name, at) => ({
    vocabulary: tables.vocabularies[at]!,
    weights: new Float32Array(new Uint8Array(await read(`${name}.bin`)).buffer),
  }));
  return {
    settings,
    remembered: tables.remembered.map((row, at) => ({ ...row, vector: vectors[at]! })),
    fits: await Promise.all(fits),
    examples,
    warnings: [],
  };
}

/** The method's own scores for a text, which add up to 1, and the attention that it paid to each word. */
export function predictWith({ settings, fits }: Trained): (input: Input) => { shares: number[]; attention?: number[] } {
  const { method, labels, temperature } = settings;
  const predictors = methodLearners(method).map((name, at) => LEARNERS[name].predictor(fits[at]!, labels.length));
  return (input) => ({
    shares: softmax(addLogits(predictors.map(({ logits }) => logits(input))).map((logit) => logit / temperature)),
    attention: predictors[0]!.attention?.(input),
  });
}
