import { readConll } from '@bolchal/tables';
import { entityReport, labelledSentence, type EntityPair, type EntityReport } from '@bolchal/metrics';
import type { Bolchal, TaggerName } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';

/** Scores the types that the file labels; a file without dates says nothing about ours. */
export async function scoreEntities(nlp: Bolchal, path: string, tagger?: TaggerName): Promise<EntityReport> {
  const sentences = [];
  for await (const tokens of readConll(path)) sentences.push(labelledSentence(tokens));
  const types = new Set(sentences.flatMap(({ entities }) => entities.map(({ type }) => type)));
  if (!types.size) {
    const remedy = 'Tag them as B-PER, I-PER, B-ORG, B-LOC, B-DATE, B-CUR and so on.';
    throw new BolchalError('invalid_input', `"${path}" has no entities of our types. ${remedy}`);
  }
  const results = await nlp.analyze(
    sentences.map(({ text }) => text),
    { tasks: ['entities'], tagger },
  );
  const pairs = sentences.map(({ entities }, index): EntityPair => ({
    expected: entities,
    predicted: results[index]!.entities.filter(({ type }) => types.has(type)),
  }));
  return entityReport(pairs);
}
