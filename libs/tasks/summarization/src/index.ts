export { BertSum } from './bert-sum';
export { summaryToDocx } from './docx';
export { summaryToMarkdown } from './markdown';
export { summaryOutline, type TitledSummary } from './outline';
export { checkSummaryOptions, summarize } from './summarize';
export { METHODS, ROLES } from './summary';
export type { Placed, Role, Summary, SummaryOptions, SummarySentence } from './summary';

// For training, which must read sentences exactly as the product does.
export { phraseBuckets, sentenceFeatures } from './sentence-features';
export { judgmentSentences } from './title-page';
