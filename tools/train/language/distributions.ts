import { wordForm, OTHER } from '@bolchal/language';
import { normalize, scriptOf, tokens } from '@bolchal/text';
import { dakshinaDevelopment, flores, lexicon, tesseract, unilex, wikipedia, wordfreq, type Folders } from './corpora';
import { blend, commonest, countItems, mapKeys, sumCounts, type Counts } from './counts';
import { HOMOGRAPHS, isEnglishWord } from './english-words';
import { assistantQueries, comments, hindiReviews, reviews, taggedMessages, tweets } from './informal-text';
import { misspell } from './misspell';
import { languageProfile, PROFILES, languageTable, type Profile } from './profiles';
import { pick, type Random } from '@bolchal/sequence';
import { romanize } from './romanize';

/** How often each word occurs in one language written in one script. */
export type Distribution = { readonly code: string; readonly script: string; readonly words: Counts };

// Each group is one class: related languages share their letter patterns.
const OTHER_LATIN = [
  ['fr', 'es', 'pt', 'it', 'ro'],
  ['de', 'nl', 'sv', 'pl', 'cs', 'hu', 'fi'],
  ['id', 'fil', 'tr', 'vi'],
];
const KEYBOARD_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm', 'sdfghjk', 'abcdefghijklmnopqrstuvwxyz'];

export function wordForms(text: string, script: string): string[] {
  return tokens(normalize(text))
    .filter((token) => token.kind === 'word' && scriptOf(token.text) === script)
    .map((token) => wordForm(token.text));
}

const countText = (texts: readonly string[], script = 'Latn'): Counts =>
  countItems(texts.flatMap((text) => wordForms(text, script)));
const cleanList = (list: Counts, script: string, size = 30_000): Counts =>
  mapKeys(commonest(list, size), (word) => wordForms(word, script));

function nativeWords({ data, wordfreq: lists }: Folders, profile: Profile): Counts {
  const { script } = profile;
  return blend([
    [countText(flores(data, profile.flores, 'train'), script), 2],
    [countText(wikipedia(data, profile).slice(0, 8000), script), 2],
    [cleanList(unilex(data, profile.unilex), script), 1],
    [cleanList(tesseract(data, profile.tesseract), script), 1],
    [cleanList(wordfreq(lists, profile.wordfreq), script), 2],
    [countText(profile.code === 'hi' ? hindiReviews(data) : [], script), 2],
    [countText(languageTable(profile.code, 'chat.txt'), script), 0.5],
  ]);
}

function withoutEnglish(counts: Counts, english: Counts): Counts {
  const total = sumCounts(counts);
  return new Map([...counts].filter(([form, count]) => !isEnglishWord(form, count / total, english)));
}

/** Romanizes each word several ways by rule. Arabic script shows too few vowels for that. */
function typedWords(native: Counts, profile: Profile, ways: number, random: Random): Counts {
  if (profile.script === 'Arab') return new Map();
  return mapKeys(native, (word) => Array.from({ length: ways }, () => wordForm(romanize(word, profile, random))));
}

function romanWords(data: string, profile: Profile, native: Counts, random: Random): [Counts, number][] {
  const { code, script, dakshina } = profile;
  const typed = (counts: Counts, ways: number): Counts => typedWords(counts, profile, ways, random);
  return [
    [countText(dakshina ? dakshinaDevelopment(data, code).training.map(({ roman }) => roman) : []), 6],
    [countItems(dakshina ? lexicon(data, code, 'train').flatMap(({ roman }, row) => (row % 3 ? [] : roman)) : []), 0.4],
    [countText(comments(data, profile.comments).slice(0, 15_000)), 3],
    [typed(commonest(native, 800), 4), dakshina ? 0.6 : 4],
    [typed(commonest(native, dakshina ? 6000 : 20_000), 1), dakshina ? 0.6 : 4],
    [typed(countText(languageTable(code, 'chat.txt'), script), 6), 0.8],
  ];
}

/** Reviews and tweets have no language labels: those with a few plainly Hindi words are Hinglish. */
function sortInformalText(data: string, english: Counts): { english: string[]; hinglish: string[] } {
  const hindi = blend([
    [countText(dakshinaDevelopment(data, 'hi').training.map(({ roman }) => roman)), 1],
    [countText(assistantQueries(data, 'train').map(({ hinglish }) => hinglish)), 1],
  ]);
  const isHindi = (form: string): boolean =>
    !HOMOGRAPHS.has(form) && (hindi.get(form) ?? 0) > 200 * (english.get(form) ?? 1e-7) && form.length < 7;
  const sorted = { english: [] as string[], hinglish: [] as string[] };
  for (const [texts, isMostlyEnglish] of [
    [reviews(data, 'training'), true],
    [tweets(data), false],
  ] as const) {
    for (const text of texts) {
      const forms = wordForms(text, 'Latn');
      const hindiWords = forms.filter(isHindi).length;
      if (hindiWords >= 2 && hindiWords > forms.length / 8) sorted.hinglish.push(text);
      else if (hindiWords === 0 && (isMostlyEnglish || forms.length > 12)) sorted.english.push(text);
    }
  }
  return sorted;
}

/** English as it is typed: misspelt, and glued together as in a hashtag. */
function sloppyEnglish(english: Counts, random: Random): Counts {
  const long = new Map(
    [...commonest(english, 8000)].flatMap(([form, share]) => (form.length > 4 ? [[form, Math.sqrt(share)]] : [])),
  );
  const common = [...commonest(english, 1500).keys()].filter((form) => form.length > 2);
  return blend([
    [english, 95],
    [mapKeys(long, (form) => Array.from({ length: 8 }, () => wordForm(misspell(form, random)))), 4],
    [countItems(Array.from({ length: 15_000 }, () => wordForm(pick(common, random) + pick(common, random)))), 1],
  ]);
}

function gibberish(random: Random): Counts {
  const mash = (row: string): string => Array.from({ length: 4 + random() * 9 }, () => pick(row, random)).join('');
  return countItems(Array.from({ length: 20_000 }, () => wordForm(mash(pick(KEYBOARD_ROWS, random)))));
}

function otherLanguages({ data, wordfreq: lists }: Folders, english: Counts, random: Random): Distribution[] {
  const listed = (names: string[], script: string): Counts =>
    blend(names.map((name) => [cleanList(wordfreq(lists, `small_${name}`), script, 10_000), 1]));
  const other = (script: string, words: Counts): Distribution => ({ code: OTHER, script, words: blend([[words, 1]]) });
  const unborrowed = (words: Counts): Counts =>
    new Map([...words].filter(([form, frequency]) => frequency > (english.get(form) ?? 0)));
  return [
    ...OTHER_LATIN.map((names) => other('Latn', unborrowed(listed(names, 'Latn')))),
    other('Latn', gibberish(random)),
    other('Arab', listed(['ar', 'fa'], 'Arab')),
    ...['mai', 'bho', 'san'].map((name) => other('Deva', countText(flores(data, `${name}_Deva`, 'train'), 'Deva'))),
  ];
}

export type Vocabularies = {
  readonly distributions: readonly Distribution[];
  readonly english: Counts;
  readonly informal: { readonly english: string[]; readonly hinglish: string[] };
};

export function gatherVocabularies(folders: Folders, random: Random): Vocabularies {
  const { data } = folders;
  const formal = blend([[cleanList(wordfreq(folders.wordfreq, 'large_en'), 'Latn', 50_000), 1]]);
  const informal = sortInformalText(data, formal);
  const queries = assistantQueries(data, 'train');
  const informalEnglish = blend([[countText(informal.english), 1]]);
  const informalHindi = blend([
    [countText(informal.hinglish), 1],
    [typedWords(countText(languageTable('hi', 'chat.txt'), 'Deva'), languageProfile('hi'), 6, random), 0.05],
  ]);
  // A review of one Hindi word passes for English, but that word is commoner in Hinglish.
  for (const [form, frequency] of informalEnglish) {
    const isHindi =
      (informalHindi.get(form) ?? 0) > frequency / 2 &&
      !isEnglishWord(form, 0, formal) &&
      (formal.get(form) ?? 0) < 1e-4;
    if (isHindi) informalEnglish.delete(form);
  }
  const english = blend([
    [formal, 6],
    [informalEnglish, 3.5],
    [countText(queries.map((query) => query.english)), 0.3],
    [countText(languageTable('en', 'chat.txt')), 0.04],
  ]);
  const messages = taggedMessages(data, 'training').flatMap((rows) => rows.filter(([, tag]) => tag === 'hi'));
  const hinglish: [Counts, number][] = [
    [informalHindi, 5],
    [countText(queries.map((query) => query.hinglish)), 0.7],
    [countText(messages.map(([token]) => token!)), 0.7],
  ];
  const indic = PROFILES.filter(({ script }) => script !== 'Latn').flatMap((profile) => {
    const { code, script } = profile;
    const native = nativeWords(folders, profile);
    const roman = blend([...romanWords(data, profile, native, random), ...(code === 'hi' ? hinglish : [])]);
    return [
      { code, script, words: native },
      { code, script: 'Latn', words: blend([[withoutEnglish(roman, english), 1]]) },
    ];
  });
  const distributions = [
    { code: 'en', script: 'Latn', words: sloppyEnglish(english, random) },
    ...indic,
    ...otherLanguages(folders, english, random),
  ];
  return { distributions, english, informal };
}
