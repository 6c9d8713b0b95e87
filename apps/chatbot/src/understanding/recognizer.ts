import type { Bolchal, Classification } from '@bolchal/nlp';
import { NO_LABEL } from '@bolchal/nlp/apps';
import { readConfig } from '../config';
import { openClassifiers } from '../declared/classifiers';
import { recognize } from './intents';

/** Gives the intent of a message that stands alone, as the assistant with the same settings would. */
export type Recognizer = { readonly intents: readonly string[]; recognize(text: string): Promise<Classification> };

export async function openRecognizer(
  nlp: Bolchal,
  settings: { readonly config?: string; readonly intents?: string; readonly leastConfidence: number },
): Promise<Recognizer> {
  const config = await readConfig(settings.config);
  const classifiers = await openClassifiers(nlp, config, settings.intents);
  const models = { nlp, classifiers, hasRailway: config.hasRailway, leastConfidence: settings.leastConfidence };
  const builtIn = (await recognize('namaste', 'none', { ...models, classifiers: [] })).intent.scores;
  const own = classifiers.flatMap((classifier) => classifier.settings.labels).filter((label) => label !== NO_LABEL);
  return {
    intents: [...new Set([...Object.keys(builtIn), ...own])],
    recognize: async (text) => (await recognize(text, 'none', models)).intent,
  };
}
