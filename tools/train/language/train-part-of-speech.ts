// npx tsx tools/train/language/train-part-of-speech.ts --data DIR [--out MODELS]
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  bestTag,
  LanguageIdentifier,
  readWordModel,
  tagByRule,
  tagFeatures,
  Tagger,
  TAGS,
  type PartOfSpeech,
} from '@bolchal/language';
import { scriptOf } from '@bolchal/text';
import { writeCard } from './card';
import { dataOptions } from './options';
import { languageProfile } from './profiles';
import { seededRandom, shuffle } from '@bolchal/sequence';
import { romanize } from './romanize';
import { chat, messages, treebank, withTags, type TaggedSentence } from './tagged-text';
import { writeModel } from '@bolchal/runtime';

const CARD = `
# Part-of-speech tagger

An averaged perceptron for Hindi, Hinglish and English. docs/language.md has the measured figures and the training command.
It also learned from tools/train/language/languages/hi/tagged.txt (model-labelled).`;
const SETS = {
  'language/ud-hindi-pud': 'outside the test fifth, also romanized by rule',
  'language/icon2016-hindi-english': 'English words and names, outside the test fifth',
};
const EPOCHS = 6;
// Weights are kept as whole numbers of this unit, and a feature goes if none reaches `LEAST_WEIGHT` of them.
const UNIT = 0.25;
const LEAST_WEIGHT = 5;

const { data, out } = dataOptions();
const random = seededRandom(1);
const identifier = new LanguageIdentifier(await readWordModel(out), new Tagger(new Map()));
const typed = (sentence: TaggedSentence): TaggedSentence =>
  sentence.map(([token, tag]) => [
    scriptOf(token) === 'Deva' ? romanize(token, languageProfile('hi'), random) : token,
    tag,
  ]);
const native = [...treebank(data, 'training'), ...chat(), ...chat(), ...chat()];
const sentences = [...native, ...native.map(typed), ...messages(data, 'training')].map((sentence) =>
  withTags(sentence, (text) => identifier.words(text, 'hi')),
);

const weights = new Map<string, number[]>();
// Each change, times the step that made it: the mean over all steps follows from these.
const timedChanges = new Map<string, number[]>();
let step = 0;

function change(feature: string, tag: PartOfSpeech, amount: number): void {
  for (const [table, scale] of [
    [weights, 1],
    [timedChanges, step],
  ] as const) {
    if (!table.has(feature)) table.set(feature, Array<number>(TAGS.length).fill(0));
    table.get(feature)![TAGS.indexOf(tag)]! += amount * scale;
  }
}

for (let epoch = 0; epoch < EPOCHS; epoch++) {
  for (const words of shuffle(sentences, random)) {
    let tag: PartOfSpeech | undefined;
    for (const [index, word] of words.entries()) {
      const features = tagFeatures(words, index, tag);
      tag = tagByRule(word) ?? bestTag(features, weights);
      step++;
      if (!word.gold || word.gold === tag || tagByRule(word)) continue;
      for (const feature of features) {
        change(feature, word.gold, 1);
        change(feature, tag, -1);
      }
    }
  }
}

const averaged = [...weights]
  .map(([feature, row]) => {
    const means = row.map((weight, tag) => Math.round((weight - timedChanges.get(feature)![tag]! / step) / UNIT));
    return [feature, means] as const;
  })
  .filter(([, row]) => row.some((weight) => Math.abs(weight) >= LEAST_WEIGHT));
const folder = join(out, 'language', 'part-of-speech');
writeModel(folder, 'language/part-of-speech', { 'weights.json.gz': gzipSync(JSON.stringify(averaged)) }, {});
writeCard(folder, CARD, data, SETS);
