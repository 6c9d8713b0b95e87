export { dot, roundScore, sigmoid, softmax } from './probabilities';
export { Crf, type CrfSettings } from './crf';
export { beamSearch } from './beam-search';
export { trainKneserNey } from './kneser-ney';
export { decodeNgrams, encodeNgrams } from './ngram-bytes';
export { BOUNDARY, NgramModel, NO_CONTEXT } from './ngram-model';
export { NO_NODE, UNKNOWN_WORD, Vocabulary } from './vocabulary';
export { LanguageModel, type Perplexity } from './language-model';
export { pick, seededRandom, shuffle, type Random } from './random';
