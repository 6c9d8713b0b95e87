import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { normalize, WORD_PATTERN } from '@bolchal/text';
import { nativeForm } from '@bolchal/transliteration';
import {
  dakshinaDevelopment,
  dakshinaSentences,
  flores,
  readDataLines,
  readCsvRows,
  taggedSentences,
  tesseract,
  unilex,
  wikipedia,
  wordfreq,
  type Folders,
} from '../language/corpora';
import { add, blend, commonest, countItems, mapKeys, type Counts } from '../language/counts';
import { comments, hindiReviews } from '../language/informal-text';
import { languageTable, type Profile } from '../language/profiles';
import { isNativeWord, type Material } from './word-pairs';

const WORD = new RegExp(WORD_PATTERN, 'gu');
const MOST_WORDS = 150_000;
const SENTIMENT_EXAMPLES = new URL('../examples/sentiment/', import.meta.url);

/** Each clause of some texts as its words; a word in another script is the empty string. */
function splitClauses(texts: readonly string[], script: string): string[][] {
  const forms = new Map<string, string>();
  function wordForm(word: string): string {
    if (!forms.has(word)) forms.set(word, isNativeWord(nativeForm(word), script) ? nativeForm(word) : '');
    return forms.get(word)!;
  }
  return texts
    .flatMap((text) => text.split(/[।॥.!?|۔]/))
    .map((clause) => clause.match(WORD)?.map(wordForm) ?? [])
    .filter((words) => words.length > 0);
}

export function stories(data: string): string[] {
  // The headers of the tar archive are ASCII, so reading its Devanagari lines needs no unpacking.
  return String(gunzipSync(readFileSync(join(data, 'language/premchand-stories/stories.tar.gz')))).split(/[\n\0]+/);
}

export function subtitleWords(data: string): Counts {
  const rows = readDataLines(data, 'language/opensubtitles-hindi-frequency/hi_full.txt.gz').map((line) =>
    line.split(' '),
  );
  return new Map(rows.map(([word, count]) => [word!, Number(count)]));
}

/** Text beyond Wikipedia, which only Hindi has: stories, reviews and mixed posts. */
function moreHindi(data: string): string[][] {
  const posts = readCsvRows(data, 'language/comi-lingua-matrix-language/MLI_test.csv.gz').map(
    (row) => row.Sentences ?? '',
  );
  return [stories(data), hindiReviews(data), posts];
}

/** The text of the Hindi sentiment examples, which are everyday reviews. */
export function hindiExamples(): string[] {
  return readdirSync(SENTIMENT_EXAMPLES)
    .filter((file) => /^hindi.*\.tsv$/.test(file))
    .sort()
    .flatMap((file) => readFileSync(new URL(file, SENTIMENT_EXAMPLES), 'utf8').split('\n').slice(1))
    .map((row) => row.split('\t')[1] ?? '');
}

type Clauses = readonly (readonly string[])[];

/** `chat` is the everyday part of `clauses`. */
export type NativeText = { readonly probabilities: Counts; readonly clauses: Clauses; readonly chat: Clauses };

/** A language's running text, and the probability of each of its commoner words. */
export function gatherNativeText({ data, wordfreq: lists }: Folders, profile: Profile, material: Material): NativeText {
  const { code, script, dakshina } = profile;
  const unseen = dakshina ? [...dakshinaSentences(data, code, 'test'), ...dakshinaDevelopment(data, code).heldOut] : [];
  const unseenClauses = new Set(
    splitClauses(
      unseen.map(({ native }) => normalize(native)),
      script,
    ).map((words) => words.join(' ')),
  );
  const read = (texts: readonly string[]): string[][] =>
    splitClauses(texts, script).filter((words) => words.length < 4 || !unseenClauses.has(words.join(' ')));
  const counted = (clauses: string[][]): Counts => countItems(clauses.flat().filter(Boolean));
  const listed = (list: Counts): Counts => mapKeys(list, (word) => splitClauses([word], script).flat().filter(Boolean));

  const encyclopedia = read([...wikipedia(data, profile), ...flores(data, profile.flores, 'train')]);
  const isHindi = code === 'hi';
  const more = (isHindi ? moreHindi(data) : []).map(read);
  const chat = read([
    ...languageTable(code, 'chat.txt'),
    ...(isHindi ? hindiExamples() : comments(data, profile.comments)),
  ]);
  const namesPath = `ner/wikiann/train-${code}.tsv.gz`;
  const names = existsSync(join(data, namesPath))
    ? taggedSentences(data, namesPath)
        .flat()
        .map(([word]) => word!)
    : [];
  const heldOut = new Set(material.heldOutWords.map(({ native }) => native));
  const personalNames: Counts = new Map();
  for (const { native, count } of material.names) if (!heldOut.has(native)) add(personalNames, native, count);
  const probabilities = blend([
    [counted(encyclopedia), 5],
    ...more.map((clauses) => [counted(clauses), 0.7] as const),
    [counted(chat), isHindi ? 4 : profile.comments ? 0.5 : 0.05],
    [countItems(material.writtenWords.filter((word) => !heldOut.has(word))), 0.4],
    [listed(countItems(new Set(names))), 0.1],
    [personalNames, 0.3],
    [listed(isHindi ? subtitleWords(data) : new Map()), 4],
    [listed(unilex(data, profile.unilex)), 1.5],
    [listed(tesseract(data, profile.tesseract)), 2],
    [listed(wordfreq(lists, profile.wordfreq)), 3],
    [countItems(new Set(material.pairs.map(({ native }) => native).filter((word) => !heldOut.has(word)))), 0.03],
  ]);
  const clauses = [...encyclopedia, ...more.flat(), ...chat];
  return { probabilities: commonest(probabilities, MOST_WORDS), clauses, chat };
}
