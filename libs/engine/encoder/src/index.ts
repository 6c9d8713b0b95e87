export { EMPTY_READING, Encoder, wordForms, type Branch, type Piece, type Reading } from './encoder';
export { encoderWords, type EncoderWord } from './encoder-words';
export { paddedLength, windowsOver } from './windows';
export { ngramScores, wordHashes } from './ngram-scores';
export { Embedder } from './embedder';
export {
  classifierSettings,
  openTextClassifier,
  readTextClassifier,
  type TextClassifier,
  unknownLabel,
  type Classification,
} from './text-classifier';
export { crfSchema } from './crf-schema';
