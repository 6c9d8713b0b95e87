export { SENTIMENT_LABELS, SentimentModel, unknownSentiment, type Sentiment, type SentimentLabel } from './sentiment';
