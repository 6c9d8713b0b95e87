// npx tsx tools/train/label-check/train.ts --data DIR [--out MODELS]
// It reads the embeddings of MODELS, or else the shipped ones.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Evidence, LabelCheck, predictWith, readInput, train, type ClassifierModels } from '@bolchal/classification';
import { load } from '@bolchal/nlp';
import { writeModel } from '@bolchal/runtime';
import { pick, roundScore, seededRandom } from '@bolchal/sequence';
import { writeCard } from '../language/card';
import { dataOptions } from '../language/options';
import { drawEpisodes, type Episode } from './episodes';
import { fitNetwork, type Lesson } from './fit-network';
import { swappedQueries } from './swaps';

const CARD = `
# label-check

Weighs the three likeliest labels of a user's own classifier against each other and against none. It is a network of
16 hidden units on measures of likeness, fitted on small classifiers that were asked both what they knew and what they
did not. It holds no text and no label of theirs. docs/training.md has the method, and docs/accuracy.md the figures.

It also learned from tools/train/examples/faqs and tools/train/examples/general (model-labelled, MIT). It reads the
[embeddings](../embeddings/README.md), whose terms apply too.`;
const SETS = { 'railway/hint3': 'train', 'railway/clinc150': 'train', 'railway/massive-hi-en': 'dev' };
const METHODS = ['encoder', 'encoder', 'encoder', 'blend', 'blend', 'linear', 'bayes'] as const;
// On held-out episodes, a higher one loses about as large a share of right labels as it gains of right nones.
const THRESHOLD = 0.35;

const { data, out } = dataOptions();
const nlp = await load(existsSync(join(out, 'embeddings')) ? { models: out } : {});
const vectors = new Map<string, Promise<number[]>>();
const models: ClassifierModels = {
  embed: (text) => vectors.get(text) ?? vectors.set(text, nlp.embed(text)).get(text)!,
  transliterate: (text, options) => nlp.transliterate(text, options),
  each: (texts, work) => Promise.all(texts.map(work)),
  embeddings: await nlp.modelId('embeddings'),
  labelCheck: async () => new LabelCheck({ weights: [], biases: [], outputs: [] }, THRESHOLD),
};

const random = seededRandom(1);
const episodes: Episode[] = [];
for await (const episode of drawEpisodes(data, models.embed, random)) episodes.push(episode);
const swapped = await swappedQueries(episodes, models.embed, random);
const lessons: Lesson[] = [];
for (const [at, { examples, queries }] of episodes.entries()) {
  const trained = await train(examples, { method: pick(METHODS, random) }, models);
  const { labels } = trained.settings;
  const predict = predictWith(trained);
  const evidence = new Evidence(trained.remembered, labels.length);
  for (const { text, label } of [...queries, ...swapped[at]!.map((text) => ({ text, label: '' }))]) {
    const input = await readInput(text, models);
    lessons.push({ candidates: evidence.candidates(input, predict(input).shares), label: labels.indexOf(label) });
  }
}
await nlp.close();

const folder = join(out, 'label-check');
const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? roundScore(value) : value);
const network = JSON.stringify(fitNetwork(lessons, random), rounded);
writeModel(folder, 'label-check', { 'network.json': Buffer.from(network) }, { threshold: THRESHOLD });
writeCard(folder, CARD, data, SETS);
console.log(`Fitted on ${lessons.length} queries, into ${folder}.`);
