import { railwayIntent } from '@bolchal/commands';
import { encoderWords, unknownLabel, type Classification } from '@bolchal/encoder';
import { RAILWAY_INTENTS, type Models } from './models';

/** The reader gives the railway's intents, unless the user's folder has a classifier of that name. */
export async function labelText(text: string, model: string, models: Models): Promise<Classification> {
  const words = encoderWords(text);
  if (model === RAILWAY_INTENTS && !models.has(model)) {
    const { commands } = await (await models.reader()).read(text, 'none');
    return words.length ? railwayIntent(commands) : unknownLabel();
  }
  const classifier = await models.classifier(model);
  const reading = await (await models.encoder()).read(words, [classifier.branch]);
  return classifier.decide(reading) ?? unknownLabel();
}
