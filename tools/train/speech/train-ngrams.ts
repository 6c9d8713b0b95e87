// npx tsx tools/train/speech/train-ngrams.ts --data DIR [--out MODELS]
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { encodeNgrams, trainKneserNey, Vocabulary } from '@bolchal/sequence';
import { BUILT_IN, soundForm, SPELLING_TOKENS, spellingTokens, type Weights } from '@bolchal/speech';
import { TRAINING_SETS } from '../../eval/speech-sets';
import { writeCard } from '../language/card';
import { tesseract, unilex } from '../language/corpora';
import { blend, commonest, countItems, mapKeys, type Counts } from '../language/counts';
import { dataOptions } from '../language/options';
import { languageProfile } from '../language/profiles';
import { writeModel } from '@bolchal/runtime';
import { subtitleWords } from '../transliteration/native-text';
import { RUNNING_TEXT } from './running-text';
import { gatherSentences, sentencesOf } from './spoken-text';

const CARD = `
# Language model of the Hindi speech decoder

A pruned Kneser-Ney model of word trigrams (\`words\`), a pruned unigram model (\`vocabulary\`), a model of letters for
words outside it (\`letters\`), and the usual spelling of words with a nukta or a nasal sign (\`spellings\`).
docs/speech.md has the method. It also learned from the Hindi examples in tools/train (model-labelled).`;

const SETS = {
  ...Object.fromEntries(TRAINING_SETS.map((set) => [`speech/${set}`, 'transcripts'])),
  'language/dakshina-hindi-wikipedia': 'without the test sentences',
  [RUNNING_TEXT]: 'without the test fifth',
  'language/premchand-stories': 'all',
  'language/comi-lingua-matrix-language': 'all',
  'language/sib200-flores': 'train',
  'language/opensubtitles-hindi-frequency': 'word frequencies',
  'language/tesseract-wordlists': 'word frequencies',
  'language/unilex-frequency': 'word frequencies',
  'ner/hiner': 'without the test fifth',
  'ner/il-ner': 'Hindi train',
  'ner/ijcnlp2008-hi': 'train',
  'railway/massive-hi-en': 'Hindi train',
  'sentiment/m-absa': 'Hindi train',
};
// Where tune-decoder.ts starts from.
const WEIGHTS: Weights = { language: 1, wordBonus: 3, unknown: 2, listed: 0.1 };
const MOST_WORDS = 90_000;

/** For each sound, its commonest spelling, where that differs. */
function usualSpellings(written: Counts, sounds: Counts): string[] {
  const usual = new Map([...commonest(written, Infinity).keys()].reverse().map((word) => [soundForm(word), word]));
  return [...usual].flatMap(([sound, word]) => (sound !== word && sounds.has(sound) ? word : [])).sort();
}

const { data, out } = dataOptions();
const { all, careful } = await gatherSentences(data);
const counted = (sentences: string[][]): Counts => countItems(sentences.flat().filter(Boolean));
const listed = (list: Counts): Counts => mapKeys(list, (word) => sentencesOf([word]).flat().filter(Boolean));
const written = blend([
  [counted(all), 4],
  [counted(careful), 2],
  [listed(subtitleWords(data)), 2],
  [listed(unilex(data, languageProfile('hi').unilex)), 1.5],
  [listed(tesseract(data, languageProfile('hi').tesseract)), 0.5],
]);
const sounds = commonest(
  mapKeys(written, (word) => [soundForm(word)]),
  MOST_WORDS,
);
const vocabulary = Vocabulary.of(sounds);

// The token after the vocabulary's last stands for every other word.
const tokenOf = (word: string): number => vocabulary.numberOf(soundForm(word)) + 1 || sounds.size + 1;
const sequences = all.map((sentence) => sentence.map(tokenOf));
const contents = {
  vocabulary: vocabulary.text,
  words: encodeNgrams(trainKneserNey(sequences, { order: 3, size: sounds.size + 2, prune: 1.5 })),
  letters: encodeNgrams(
    trainKneserNey([...sounds.keys()].map(spellingTokens), { order: 5, size: SPELLING_TOKENS, prune: 3 }),
  ),
  spellings: usualSpellings(written, sounds).join('\n'),
};
const quality = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
const files = Object.entries(contents).map(([name, content]) => [`${name}.br`, brotliCompressSync(content, quality)]);
const folder = join(out, BUILT_IN, 'ngrams');
writeModel(folder, `${BUILT_IN}/ngrams`, Object.fromEntries(files), WEIGHTS);
writeCard(folder, CARD, data, SETS);
console.log(`${sequences.flat().length} words of text, ${sounds.size} in the vocabulary.`);
