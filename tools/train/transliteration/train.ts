// npx tsx tools/train/transliteration/train.ts --data DIR --wordfreq DIR [--out MODELS] [language…]
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { encodeNgrams, Vocabulary } from '@bolchal/sequence';
import type { Settings } from '@bolchal/transliteration';
import { writeCard } from '../language/card';
import { trainingOptions } from '../language/options';
import { languageProfile, PROFILES } from '../language/profiles';
import { writeModel } from '@bolchal/runtime';
import { fitLanguage } from './fit-language';
import { englishWords } from './typed-text';

const CARD = `
# Transliteration

One folder for each language: a pruned Kneser-Ney model of aligned Latin and native letters (\`pairs\`, \`units\`), a
pruned unigram model of words (\`vocabulary\`), a model of native letters (\`letters\`), for Hindi word bigram models
of all its text (\`words\`) and of chat (\`chat\`) and a unigram model of typed spellings (\`typed\`), and the fitted ranking weights in \`manifest.json\`. \`en\` is only a vocabulary. docs/transliteration.md has the
method, the measured figures and the training command.

It also learned from the chat sentences and word pairs in tools/train/language/languages, and from the Hindi
rows of tools/train/examples/sentiment (all model-labelled).`;

const SETS = {
  'transliteration/dakshina-lexicons': 'train and dev',
  'transliteration/dakshina-sentences': 'dev, without test sentences and without the test words of the lexicons',
  'transliteration/aksharantar-sampled': 'train, for Hindi and Odia',
  'transliteration/name-pairs': 'for Hindi, without the test fifth and without the test words of the lexicons',
  'transliteration/dakshina-wikipedia-mr-gu-ml': 'without the test sentences',
  'language/dakshina-hindi-wikipedia': 'without the test sentences',
  'language/premchand-stories': 'Hindi words and bigrams',
  'language/comi-lingua-matrix-language': 'Hindi words and bigrams',
  'language/opensubtitles-hindi-frequency': 'word frequencies',
  'language/sib200-flores': 'train',
  'language/tesseract-wordlists': 'word frequencies',
  'language/unilex-frequency': 'word frequencies',
  'language/wordfreq': 'version 3.1.1: English, Hindi, Bengali, Tamil and Urdu',
  'railway/hinglish-top': 'train, for typed spellings',
  'sentiment/sentimix-hinglish': 'train, for typed spellings',
  'ner/wikiann': 'train, for names',
  'sentiment/m-absa': 'Hindi train',
  'sentiment/dravidian-codemix': 'train',
};
const ENGLISH_WORDS = 50_000;

const options = trainingOptions();
const root = join(options.out, 'transliteration');

function write(code: string, contents: Record<string, string | Uint8Array>, settings: Partial<Settings>): void {
  const pack = (content: string | Uint8Array): Buffer =>
    brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } });
  const files = Object.entries(contents).map(([name, content]) => [`${name}.br`, pack(content)]);
  writeModel(join(root, code), `transliteration/${code}`, Object.fromEntries(files), settings);
}

const english = Vocabulary.of(englishWords(options.wordfreq, ENGLISH_WORDS));
write('en', { vocabulary: english.text }, { script: 'Latn', prior: languageProfile('en').prior });

const withPairs = PROFILES.filter(({ dakshina, aksharantar }) => dakshina || aksharantar);
for (const profile of options.names.length ? options.names.map(languageProfile) : withPairs) {
  const { tables, settings } = fitLanguage(options, profile, english);
  const contents = {
    units: JSON.stringify(tables.units),
    pairs: encodeNgrams(tables.pairs),
    letters: encodeNgrams(tables.letters),
    vocabulary: tables.vocabulary.text,
    ...(tables.typed && { typed: tables.typed.text }),
    ...(tables.chat && { chat: encodeNgrams(tables.chat) }),
    ...(tables.words && { words: encodeNgrams(tables.words) }),
  };
  write(profile.code, contents, settings);
}
writeCard(root, CARD, options.data, SETS);
