// Tells the labelling tool how unsure the shipped models are of each text, from 0 upwards.
// Reads one [kind of label, text] a line, and writes one number a line.
import { text as readAll } from 'node:stream/consumers';
import { load } from '@bolchal/nlp';

const nlp = await load({ workers: 1 });

/** 1 for a score of one half, and 0 for a certainty either way. */
const doubt = (score: number): number => 1 - Math.abs(2 * score - 1);

const DOUBTS = {
  async reviews(text: string): Promise<number> {
    const { sentiment, problems } = await nlp.analyze(text, { tasks: ['sentiment', 'problems'] });
    if (sentiment.label === 'unknown') return 0;
    return doubt(Math.max(0.5, sentiment.score)) + Math.max(0, ...problems.map(({ score }) => doubt(score))) / 2;
  },
  async comments(text: string): Promise<number> {
    const { moderation } = await nlp.analyze(text, { tasks: ['moderation'] });
    return doubt(Math.max(0, ...Object.values(moderation.scores)));
  },
  async entities(text: string): Promise<number> {
    const { entities } = await nlp.analyze(text, { tasks: ['entities'] });
    return Math.max(0, ...entities.map(({ score }) => 1 - score));
  },
};

const lines = (await readAll(process.stdin)).split('\n').filter(Boolean);
const AT_ONCE = 256;
for (let first = 0; first < lines.length; first += AT_ONCE) {
  const asked = lines.slice(first, first + AT_ONCE).map((line) => JSON.parse(line) as [keyof typeof DOUBTS, string]);
  console.log((await Promise.all(asked.map(([kind, text]) => DOUBTS[kind](text)))).join('\n'));
}
await nlp.close();
