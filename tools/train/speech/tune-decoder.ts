// npx tsx tools/train/speech/tune-decoder.ts --data DIR [--out MODELS] [speech-hi-large]
// Searches a model's decoder weights on the speakers that training never heard, and writes them into its manifest.
// The large model must have been pulled, and is to be pulled again afterwards.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAudio } from '@bolchal/audio';
import { createScorer } from '@bolchal/metrics';
import { homeFolder, Inference } from '@bolchal/runtime';
import { BUILT_IN, CtcEngine, Engines, findModels, LARGE, namedModel, cutIntoPieces } from '@bolchal/speech';
import type { LargeEngine, Piece, Weights, WordScorer } from '@bolchal/speech';
import { readClips, isUnheard, TRAINING_SETS } from '../../eval/speech-sets';
import { byTelephone } from '../../eval/telephone';
import { dataOptions } from '../language/options';

const CHOICES: Record<keyof Weights, number[]> = {
  language: [0.6, 0.8, 1, 1.2, 1.4],
  wordBonus: [0, 1, 2, 3, 4, 5],
  unknown: [0, 2, 5, 8],
  listed: [0.1, 0.25, 0.5],
};
// The development speech is news, which the language model knows better than calls. Of near equals, less weight wins.
const COST_OF_LANGUAGE = 0.01;
// A smaller gain is a handful of words, and may be chance.
const LEAST_GAIN = 0.004;

const { data, out, names } = dataOptions();
const isLarge = names.includes(LARGE);
const engines = new Engines(join(out, BUILT_IN), new Inference());
const models = await findModels(join(out, BUILT_IN), homeFolder());
const opened = await engines.of(namedModel(models, isLarge ? LARGE : BUILT_IN));
const engine = opened instanceof CtcEngine ? opened : (opened as LargeEngine).hindi;
const scorer = engine.model.scorer as WordScorer;

const recordings: { reference: string; pieces: Piece[] }[] = [];
for (const { path, transcript } of TRAINING_SETS.flatMap((set) => readClips(data, set)).filter(isUnheard)) {
  const pieces: Piece[] = [];
  // Studio speech would be too easy a judge.
  for await (const piece of cutIntoPieces(readAudio(await byTelephone(path)))) pieces.push(piece);
  recordings.push({ reference: transcript, pieces });
}
await Promise.all(recordings.flatMap(({ pieces }) => pieces.map((piece) => engine.hear(piece))));

async function errorsWith(weights: Weights): Promise<number> {
  const { alphabet } = engine.model;
  const trial = new CtcEngine({
    alphabet,
    hearing: (piece) => engine.hear(piece),
    scorer: scorer.withWeights(weights),
  });
  const errors = createScorer('wer');
  for (const { reference, pieces } of recordings) {
    const words = await Promise.all(pieces.map(trial.newReader({ language: 'hi' })));
    errors.add({ reference, hypothesis: words.flatMap((each) => each.map(({ text }) => text)).join(' ') });
  }
  const { wer, cer } = errors.total();
  console.log(JSON.stringify(weights), wer.toFixed(4), cer.toFixed(4));
  return wer + cer + COST_OF_LANGUAGE * weights.language;
}

let best = { weights: scorer.weights, errors: await errorsWith(scorer.weights) };
for (const name of ['language', 'wordBonus', 'unknown', 'listed', 'language'] as const) {
  for (const value of CHOICES[name].filter((each) => each !== best.weights[name])) {
    const weights = { ...best.weights, [name]: value };
    const errors = await errorsWith(weights);
    if (errors < best.errors - LEAST_GAIN) best = { weights, errors };
  }
}
const path = join(out, isLarge ? LARGE : `${BUILT_IN}/ngrams`, 'manifest.json');
const manifest = JSON.parse(readFileSync(path, 'utf8'));
const settings = isLarge ? { ...manifest.settings, decoding: best.weights } : best.weights;
writeFileSync(path, `${JSON.stringify({ ...manifest, settings }, null, 2)}\n`);
await engines.close();
