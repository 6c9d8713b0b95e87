export { KeywordCounter, mentionsIn, type Keyword } from './keywords';
export { entryOf, Ranker, type Entry } from './ranker';
export { INDEX_NAME, LEAST_RELEVANT, MOST_PASSAGES, SearchIndex } from './search-index';
export type { Answer, Found, IndexModels, Passage } from './search-index';
export { inLatin, termsOf, type TextModels } from './terms';
