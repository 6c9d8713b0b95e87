export { calibrationError } from './calibration';
export { classificationReport, type ClassificationReport, type ClassScores } from './classification';
export { entitiesOfTags, entityReport, type EntityPair, type EntityReport } from './entity-f1';
export { createScorer, MEASURES, type ErrorRates, type Measure, type Scorer } from './corpus-scorer';
export { wordErrorRate, type Aligned, type TextPair } from './error-rate';
export type { Rouge } from './rouge';
export { labelledSentence } from './labelled-sentence';
