export { KeywordCounter, mentionsIn, type Keyword } from './keywords';
export { makeEntry, Ranker } from './ranker';
export { INDEX_NAME, LEAST_RELEVANT, SearchIndex } from './search-index';
export type { Answer, Found, IndexModels, Passage } from './search-index';
export { inLatin, extractTerms, type TextModels } from './terms';
export { announceRemaking } from './remaking';
