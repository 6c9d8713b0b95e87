export { Encoder, type Branch, type Reading } from './encoder';
export { encoderWords, type EncoderWord } from './encoder-words';
export { paddedLength, windowsOver } from './windows';
export { openEmbedder, type Embedder } from './embedder';
export { classifierSettings, TextClassifier, type Classification } from './text-classifier';
