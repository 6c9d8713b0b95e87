import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '@bolchal/tables';
import { soundForm } from '@bolchal/speech';
import { normalize } from '@bolchal/text';
import { readRows } from '../../eval/rows';
import { readClips, isUnheard, TEST_SETS, TRAINING_SETS } from '../../eval/speech-sets';
import { inTestFifth } from '../../eval/splits';
import { flores, readCsvRows, wikipedia } from '../language/corpora';
import { hindiReviews } from '../language/informal-text';
import { languageProfile, languageTable } from '../language/profiles';
import { hindiExamples, stories } from '../transliteration/native-text';
import { runningText } from './running-text';

const EXAMPLES = new URL('../examples/', import.meta.url);
// A sentence that shares this many words in a row with a held-out transcript is left out.
const SHARED_WORDS = 6;

const isHindiWord = (word: string): boolean => /^[अ-ह][ँ-्]{0,24}$/.test(word);

/** Each sentence as its written words. A word that cannot be spoken as written, such as a figure, is empty. */
export function sentencesOf(texts: readonly string[]): string[][] {
  return texts
    .flatMap((text) =>
      normalize(text)
        .replace(/[\u200c\u200d]/g, '')
        .split(/[।॥.!?|]/),
    )
    .map((sentence) => (sentence.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((word) => (isHindiWord(word) ? word : '')))
    .filter((words) => words.some(Boolean));
}

export function exampleLines(folder: string, pattern: RegExp): string[] {
  const files = readdirSync(new URL(folder, EXAMPLES)).filter((file) => pattern.test(file));
  const lines = files
    .sort()
    .flatMap((file) => readFileSync(new URL(`${folder}/${file}`, EXAMPLES), 'utf8').split('\n'));
  return lines.map((line) => line.replace(/\]\(\w+\)/g, ''));
}

async function commands(data: string): Promise<string[]> {
  const texts: string[] = [];
  for await (const { fields } of readTable(join(data, 'railway/massive-hi-en/hi-IN.xlsx'))) {
    if (fields.partition === 'train') texts.push(String(fields.utt));
  }
  return texts;
}

function prose(data: string): string[] {
  const archive = join(data, 'ner/ijcnlp2008-hi/Hindi.tar.xz');
  const rows = execFileSync('tar', ['xOf', archive, '--wildcards', '*hindi.txt'], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return rows.split(/\n\s*\n/).map((sentence) => sentence.replace(/\s\S+(?:\r?\n|$)/g, ' '));
}

function runsOf(words: readonly string[]): string[] {
  const sounds = words.map(soundForm);
  const starts = Math.max(1, sounds.length - SHARED_WORDS + 1);
  return Array.from({ length: starts }, (_, start) => sounds.slice(start, start + SHARED_WORDS).join(' '));
}

/** The text of the language model. `careful` is its part with modern, edited spelling. */
export async function gatherSentences(data: string): Promise<{ all: string[][]; careful: string[][] }> {
  const recorded = TRAINING_SETS.flatMap((set) => readClips(data, set));
  const heldOut = [...TEST_SETS.flatMap((set) => readClips(data, set)), ...recorded.filter(isUnheard)];
  const unseen = new Set(sentencesOf(heldOut.map(({ transcript }) => transcript)).flatMap(runsOf));
  const read = (texts: string[]): string[][] =>
    sentencesOf([...new Set(texts)]).filter((words) => !runsOf(words).some((run) => unseen.has(run)));
  const tagged = [...readRows(data, 'ner/hiner', 'all'), ...readRows(data, 'ner/il-ner', 'train')]
    .filter(({ text, language }) => language === 'hi' && !inTestFifth(text))
    .map(({ text }) => text);

  const careful = read([
    ...exampleLines('speech', /txt$/),
    ...exampleLines('chat', /^hindi/),
    ...exampleLines('entities', /^hindi/),
    ...hindiExamples(),
    ...languageTable('hi', 'chat.txt'),
  ]);
  const others = read([
    ...recorded.filter((clip) => !isUnheard(clip)).map(({ transcript }) => transcript),
    ...wikipedia(data, languageProfile('hi')),
    ...flores(data, languageProfile('hi').flores, 'train'),
    ...stories(data),
    ...hindiReviews(data),
    ...(await commands(data)),
    ...readCsvRows(data, 'language/comi-lingua-matrix-language/MLI_test.csv.gz').map((row) => row.Sentences ?? ''),
    ...tagged,
    ...prose(data),
    ...runningText(data, 'train'),
  ]);
  return { all: [...careful, ...others], careful };
}
