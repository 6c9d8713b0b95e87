export { dot, roundScore, sigmoid, softmax } from './probabilities';
export { marginals, viterbi, type Chain } from './viterbi';
export { Beam, beamSearch, type BeamOptions, type Hypothesis } from './beam-search';
export { trainKneserNey, type KneserNeyOptions } from './kneser-ney';
export { decodeNgrams, encodeNgrams } from './ngram-bytes';
export { BOUNDARY, COST_STEP, NgramModel, NO_CONTEXT } from './ngram-model';
export { NO_NODE, UNKNOWN_WORD, Vocabulary } from './vocabulary';
export { LanguageModel, type Perplexity } from './language-model';
export { pick, seededRandom, shuffle, type Random } from './random';
