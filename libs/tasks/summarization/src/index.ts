export { BertSum } from './bert-sum';
export { checkSummaryOptions, summarize } from './summarize';
export { METHODS, ROLES } from './summary';
export type { Placed, Role, Summary, SummaryOptions, SummarySentence } from './summary';

// For training, which must read sentences exactly as the product does.
export { phraseBuckets, sentenceFeatures } from './sentence-features';
