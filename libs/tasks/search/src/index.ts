export { KeywordCounter, mentionsIn, type Keyword } from './keywords';
export { entryOf, Ranker } from './ranker';
export { INDEX_NAME, LEAST_RELEVANT, SearchIndex } from './search-index';
export type { Answer, Found, IndexModels, Passage } from './search-index';
export { inLatin, termsOf, type TextModels } from './terms';
