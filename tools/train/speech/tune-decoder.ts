// npx tsx tools/train/speech/tune-decoder.ts --data DIR [--out MODELS]
// Searches the decoder's weights on the speakers that training never heard, and writes them into the manifest.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAudio } from '@bolchal/audio';
import { createScorer } from '@bolchal/metrics';
import { Inference } from '@bolchal/runtime';
import { BUILT_IN, Engines, piecesOf, type Piece, type Weights, type WordScorer } from '@bolchal/speech';
import { clipsOf, isUnheard, TRAINING_SETS } from '../../eval/speech-sets';
import { byTelephone } from '../../eval/telephone';
import { dataOptions } from '../language/options';

const CHOICES: Record<keyof Weights, number[]> = {
  language: [0.6, 0.8, 1, 1.2, 1.4],
  wordBonus: [0, 1, 2, 3, 4],
  unknown: [2, 5, 8],
  listed: [0.1, 0.25, 0.5],
};

const { data, out } = dataOptions();
const engines = new Engines(join(out, BUILT_IN), new Inference());
const engine = await engines.hindi();
const scorer = engine.model.scorer as WordScorer;

const recordings: { reference: string; pieces: Piece[] }[] = [];
for (const { path, transcript } of TRAINING_SETS.flatMap((set) => clipsOf(data, set)).filter(isUnheard)) {
  const pieces: Piece[] = [];
  // Studio speech would be too easy a judge.
  for await (const piece of piecesOf(readAudio(await byTelephone(path)))) pieces.push(piece);
  recordings.push({ reference: transcript, pieces });
}
await Promise.all(recordings.flatMap(({ pieces }) => pieces.map((piece) => engine.hear(piece))));

async function errorsWith(weights: Weights): Promise<number> {
  scorer.weights = weights;
  const errors = createScorer('wer');
  for (const { reference, pieces } of recordings) {
    const words = await Promise.all(pieces.map(engine.newReader({})));
    errors.add({ reference, hypothesis: words.flatMap((each) => each.map(({ text }) => text)).join(' ') });
  }
  const { wer, cer } = errors.total();
  console.log(JSON.stringify(weights), wer.toFixed(4), cer.toFixed(4));
  return wer + cer;
}

let best = { weights: scorer.weights, errors: await errorsWith(scorer.weights) };
for (const name of ['language', 'wordBonus', 'unknown', 'listed', 'language'] as const) {
  for (const value of CHOICES[name].filter((each) => each !== best.weights[name])) {
    const weights = { ...best.weights, [name]: value };
    const errors = await errorsWith(weights);
    if (errors < best.errors) best = { weights, errors };
  }
}
const path = join(out, BUILT_IN, 'ngrams/manifest.json');
writeFileSync(
  path,
  `${JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), settings: best.weights }, null, 2)}\n`,
);
await engines.close();
