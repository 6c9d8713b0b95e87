export { Classifier, NO_LABEL, type Classified } from './classifier';
export { LabelCheck } from './check/label-check';
export type { Example } from './examples';
export type { ClassifierModels } from './inputs';
export { CLASSIFIER_METHODS, type ClassifierMethod } from './methods';
export type { TrainOptions } from './train';
export { checkLabels, ZeroShot } from './zero-shot';

// For fitting the check, which must see texts exactly as the product does.
export { Evidence, type Candidate } from './check/evidence';
export { hiddenUnits, type Network } from './check/network';
export { readInput, respell } from './inputs';
export { train } from './train';
export { predictWith } from './trained';
