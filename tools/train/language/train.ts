// npx tsx tools/train/language/train.ts --data DIR --wordfreq DIR [--out MODELS]
import { join } from 'node:path';
import { OTHER, WordModel, type Settings } from '@bolchal/language';
import { SCRIPTS } from '@bolchal/text';
import { writeCard } from './card';
import { gatherVocabularies } from './distributions';
import { fitMixing } from './fit-mixing';
import { fitWordClassifier } from './fit-word-classifier';
import { trainingOptions } from './options';
import { PROFILES } from './profiles';
import { seededRandom } from '@bolchal/sequence';
import { writeModel } from '@bolchal/runtime';

const CARD = `
# Language identifier

A linear classifier of single words for each script that several languages share, over hashed character n-grams, and a
logistic regression that tells English words from the others in a mixed sentence. docs/language.md has the method, the
measured figures and the training command.

It also learned from the chat sentences and the list of Hindi-English homographs in tools/train/language/languages
(model-labelled), and from rule-made romanizations. Romanized Nepali, Assamese and Odia come from those alone.`;

const SETS = {
  'language/sib200-flores': 'train',
  'language/dakshina-hindi-wikipedia': 'without the test sentences',
  'language/icon2016-hindi-english': 'outside the test fifth',
  'language/tesseract-wordlists': 'the commonest words',
  'language/unilex-frequency': 'the commonest words',
  'language/wordfreq': 'version 3.1.1: English, Hindi, Bengali, Tamil, Urdu, and 18 more languages for `other`',
  'transliteration/dakshina-lexicons': 'train',
  'transliteration/dakshina-sentences': 'dev, without the test sentences',
  'transliteration/dakshina-wikipedia-mr-gu-ml': 'without the test sentences',
  'sentiment/app-reviews-india': 'outside the test fifth',
  'sentiment/product-reviews-india': 'outside the test fifth',
  'sentiment/m-absa': 'Hindi train',
  'sentiment/sentimix-hinglish': 'train',
  'sentiment/dravidian-codemix': 'train',
  'railway/hinglish-top': 'train',
};
const BITS: Readonly<Record<string, number>> = { Latn: 17, Deva: 16 };
const DEFAULT_BITS = 15;

const options = trainingOptions();
const random = seededRandom(1);
const vocabularies = gatherVocabularies(options, random);
const settings: Settings = {
  scripts: {},
  priors: { ...Object.fromEntries(PROFILES.map(({ code, prior }) => [code, prior])), [OTHER]: 0.012 },
  englishShares: { ...Object.fromEntries(PROFILES.map(({ code }) => [code, 0.3])), en: 1, [OTHER]: 0.1 },
  floors: { word: 0.002, capitalized: 0.004, foreignScript: 0.0001, name: 0.15 },
  mixing: {},
};
const weights = new Map<string, Int8Array>();
for (const script of SCRIPTS) {
  const classes = vocabularies.distributions.filter((distribution) => distribution.script === script);
  settings.scripts[script] = { classes: classes.map(({ code }) => code), bits: 0, scale: 0 };
  if (classes.length === 1) continue;
  const classifier = fitWordClassifier(classes, BITS[script] ?? DEFAULT_BITS, random);
  settings.scripts[script] = classifier.settings;
  weights.set(script, classifier.weights);
}
settings.mixing = fitMixing(options.data, vocabularies, new WordModel(settings, weights), random);

const folder = join(options.out, 'language');
const files = Object.fromEntries([...weights].map(([script, { buffer }]) => [`${script}.bin`, new Uint8Array(buffer)]));
writeModel(folder, 'language', files, settings);
writeCard(folder, CARD, options.data, SETS);
