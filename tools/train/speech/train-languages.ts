// npx tsx tools/train/speech/train-languages.ts --data DIR [--out MODELS]
// Needs espeak-ng, which says how each language's words sound.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { writeModel } from '@bolchal/runtime';
import { encodeNgrams, trainKneserNey } from '@bolchal/sequence';
import { BUILT_IN, soundForm, SPELLING_TOKENS, spellingTokens } from '@bolchal/speech';
import { writeCard } from '../language/card';
import { flores, tesseract, unilex } from '../language/corpora';
import { blend, commonest, countItems, mapKeys, sumCounts, type Counts } from '../language/counts';
import { dataOptions } from '../language/options';
import { inHindiLetters } from './hindi-letters';
import { exampleLines, sentencesOf } from './spoken-text';

const CARD = `
# Letter models of spoken languages

For Hindi and each of eleven other languages, a model of the letters of its words, as a Hindi speaker would write what
they sound like. docs/speech.md has the method. The sounds are espeak-ng's. They also learned from the Hindi and English
examples in tools/train (model-labelled).`;
const SETS = {
  'language/sib200-flores': 'train',
  'language/tesseract-wordlists': 'word frequencies',
  'language/unilex-frequency': 'word frequencies',
};
const MOST_WORDS = 6000;
const TOKENS = 40_000;
const ORDER = 4;

const { data, out } = dataOptions();
const wordsIn = (lines: string[]): Counts => countItems(lines.flatMap((line) => line.match(/[\p{L}\p{M}']+/gu) ?? []));
const mixed = (...lists: Counts[]): Counts => blend(lists.map((list) => [list, 1]));
const OTHERS: Record<string, Counts> = {
  ...Object.fromEntries(['bn', 'gu', 'kn', 'ml', 'or', 'pa', 'ta', 'te'].map((code) => [code, unilex(data, code)])),
  as: mixed(tesseract(data, 'asm'), wordsIn(flores(data, 'asm_Beng', 'train'))),
  mr: mixed(tesseract(data, 'mar'), wordsIn(flores(data, 'mar_Deva', 'train'))),
  en: mixed(wordsIn(flores(data, 'eng_Latn', 'train')), wordsIn(exampleLines('sentiment', /^english/))),
};

function sounded(counts: Counts, language: string): Counts {
  const words = [...commonest(counts, MOST_WORDS)].filter(([word]) => /^[\p{L}\p{M}']+$/u.test(word));
  const input = words.map(([word]) => `${word}\n`).join('');
  const sounds = execFileSync('espeak-ng', ['-q', '--ipa', '-v', language], { input, encoding: 'utf8' }).split('\n');
  if (sounds.length !== words.length + 1)
    throw new Error(`espeak-ng gave no single line for each word of ${language}.`);
  const written = new Map(words.map(([word], index) => [word, inHindiLetters(sounds[index]!, language)]));
  return mapKeys(new Map(words), (word) => written.get(word)!);
}

function letterModel(counts: Counts): Buffer {
  const share = TOKENS / sumCounts(counts);
  const words = [...counts].flatMap(([word, count]) =>
    Array<number[]>(Math.ceil(count * share)).fill(spellingTokens(soundForm(word))),
  );
  return brotliCompressSync(encodeNgrams(trainKneserNey(words, { order: ORDER, size: SPELLING_TOKENS, prune: 6 })));
}

// With the calls' English loanwords, which do not make speech English.
const hindi = mapKeys(mixed(unilex(data, 'hi'), wordsIn(exampleLines('speech', /txt$/))), (word) =>
  sentencesOf([word]).flat().filter(Boolean),
);
const files = Object.fromEntries([
  ['hi.br', letterModel(commonest(hindi, 2 * MOST_WORDS))],
  ...Object.entries(OTHERS).map(([code, counts]) => [`${code}.br`, letterModel(sounded(counts, code))]),
]);
const folder = join(out, BUILT_IN, 'languages');
writeModel(folder, `${BUILT_IN}/languages`, files, { others: Object.keys(OTHERS).sort() });
writeCard(folder, CARD, data, SETS);
