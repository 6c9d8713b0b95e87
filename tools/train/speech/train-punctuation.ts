// npx tsx tools/train/speech/train-punctuation.ts --data DIR [--out MODELS]
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { writeModel } from '@bolchal/runtime';
import { seededRandom, shuffle, sigmoid } from '@bolchal/sequence';
import { BUILT_IN, DECISIONS, endsSentence, gapFeatures, PunctuationModel, sentenceFeatures } from '@bolchal/speech';
import { SLOTS, WORDS_AHEAD, WORDS_BEHIND, type Decision } from '@bolchal/speech';
import { scorePunctuation } from '../../eval/speech-punctuation';
import { writeCard } from '../language/card';
import { hindiReviews } from '../language/informal-text';
import { dataOptions } from '../language/options';
import { stories } from '../transliteration/native-text';
import { markedWords, RUNNING_TEXT, runningText, type Marked } from './running-text';
import { exampleLines } from './spoken-text';

const CARD = `
# Punctuation of Hindi speech

Three logistic models over hashed words, for the end of a sentence, a comma and a question. docs/speech.md has the
method. They also learned from tools/train/examples/punctuation (model-labelled).`;
const SETS = {
  [RUNNING_TEXT]: 'without the test fifth',
  'language/premchand-stories': 'a part, for its dialogue',
  'sentiment/m-absa': 'Hindi train',
};
const PASSES = 3;
const LEARNING_RATES: Record<Decision, number> = { end: 0.2, comma: 0.12, question: 0.4 };
// Keeps a feature that is seen once from getting a large weight.
const FIRST_SQUARES = 0.3;
const STEP = 1 / 16;
// The share of gaps that are learned without the words ahead, as live audio has them.
const OPEN_SHARE = 0.08;
const STORY_WORDS = 300_000;
// The calls are few, and the most like what users transcribe.
const CALL_COPIES = 6;
const EVERY_DEVELOPMENT_LINE = 20;
const THRESHOLDS = [-1.5, -1, -0.5, 0];

type Example = { readonly features: Int32Array; readonly mark: Marked['mark'] };

const random = seededRandom(1);

function examples(words: readonly Marked[]): { gaps: Example[]; sentences: Example[] } {
  const tokens = words.map(({ token }) => token);
  const sentences: Example[] = [];
  let start = 0;
  const gaps = words.map(({ mark }, index) => {
    const sentence = tokens.slice(Math.max(start, index + 1 - WORDS_BEHIND), index + 1);
    const ahead = random() < OPEN_SHARE ? [] : tokens.slice(index + 1, index + 1 + WORDS_AHEAD);
    if (endsSentence(mark)) {
      sentences.push({ features: Int32Array.from(sentenceFeatures(sentence)), mark });
      start = index + 1;
    }
    return { features: Int32Array.from(gapFeatures(sentence, ahead)), mark };
  });
  return { gaps, sentences };
}

/** Logistic regression by AdaGrad. */
function fit(rows: Example[], isPositive: (mark: Example['mark']) => boolean, rate: number): Int8Array {
  const weights = new Float32Array(SLOTS);
  const squares = new Float32Array(SLOTS).fill(FIRST_SQUARES);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { features, mark } of shuffle(rows, random)) {
      let odds = 0;
      for (const slot of features) odds += weights[slot]!;
      const error = Number(isPositive(mark)) - sigmoid(odds);
      if (Math.abs(error) < 1e-3) continue;
      for (const slot of features) weights[slot]! += (rate * error) / Math.sqrt((squares[slot]! += error * error));
    }
  }
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / STEP))));
}

const { data, out } = dataOptions();
const lines = runningText(data, 'train').map(markedWords);
const development = lines.filter((_, index) => index % EVERY_DEVELOPMENT_LINE === 0);
const calls = exampleLines('punctuation', /txt$/).map(markedWords);
const { gaps, sentences } = examples([
  ...lines.filter((_, index) => index % EVERY_DEVELOPMENT_LINE).flat(),
  ...stories(data)
    .filter((paragraph) => paragraph.includes('?'))
    .flatMap(markedWords)
    .slice(0, STORY_WORDS),
  ...hindiReviews(data).flatMap(markedWords),
  ...Array.from({ length: CALL_COPIES }, () => shuffle(calls, random).flat()).flat(),
]);

const weights = new Int8Array(DECISIONS.length * SLOTS);
const parts: Record<Decision, Int8Array> = {
  end: fit(gaps, endsSentence, LEARNING_RATES.end),
  comma: fit(
    gaps.filter(({ mark }) => !endsSentence(mark)),
    (mark) => mark === ',',
    LEARNING_RATES.comma,
  ),
  question: fit(sentences, (mark) => mark === '?', LEARNING_RATES.question),
};
DECISIONS.forEach((decision, index) => weights.set(parts[decision], index * SLOTS));

const thresholds = { end: 0, comma: 0, question: 0 };
for (const decision of DECISIONS) {
  const scores = THRESHOLDS.map((threshold) => {
    const model = new PunctuationModel(weights, { step: STEP, thresholds: { ...thresholds, [decision]: threshold } });
    return scorePunctuation(model, development)[decision];
  });
  thresholds[decision] = THRESHOLDS[scores.indexOf(Math.max(...scores))]!;
  console.log(`Development F1 of ${decision}: ${scores.map((score) => score.toFixed(3)).join(', ')}`);
}

const folder = join(out, BUILT_IN, 'punctuation');
const files = { 'weights.br': brotliCompressSync(weights, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }) };
writeModel(folder, `${BUILT_IN}/punctuation`, files, { step: STEP, thresholds });
writeCard(folder, CARD, data, SETS);
