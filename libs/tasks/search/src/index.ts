export { KeywordCounter, mentionsIn, type Keyword } from './keywords';
export { BYTE_STEPS, makeEntry, Ranker, vectorBytes } from './ranker';
export { INDEX_NAME, LEAST_RELEVANT, SearchIndex } from './search-index';
export type { Answer, Found, IndexModels, Passage } from './search-index';
export { inLatin, extractTerms, type EmbeddingModels, type TextModels } from './terms';
export { announceRemaking } from './remaking';
export { letterPairs, spellingKeys } from './answers/spelling-keys';
export { AnswerCheck, bareQuestion } from './answers/answer-check';
export { fieldValue, whereSchema, type Where } from './where';
