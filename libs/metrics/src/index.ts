export { calibrationError } from './calibration';
export { classificationReport, type ClassificationReport, type ClassScores, type LabelPair } from './classification';
export { entitiesOfTags, entityReport, type EntityPair, type EntityReport, type TypedRange } from './entity-f1';
export { wordErrorRate, type TextPair } from './error-rate';
export { labelledSentence, type LabelledSentence, type TaggedToken } from './labelled-sentence';
