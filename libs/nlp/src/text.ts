// `bolchal/text`: what needs no model, file or process, and so also runs in a browser or at the edge.
export { createScorer, type ErrorRates, type Rouge, type Scorer, type TextPair } from '@bolchal/metrics';
export { subtitles } from '@bolchal/speech/subtitles';
export {
  BolchalError,
  foldSpelling,
  isStopWord,
  normalize,
  normalizeMapped,
  sentences,
  stem,
  tokens,
  words,
} from '@bolchal/text';
export type { ErrorCode, MappedText, NormalizeOptions, Span, Token } from '@bolchal/text';
export { findDates, findMoney, findNumbers, findPii, findTimes, maskPii } from '@bolchal/values';
export type { DateOptions, DateValue, Money, PiiType, TimeValue } from '@bolchal/values';
export { checkText } from './check-text';
