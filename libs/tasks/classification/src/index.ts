export { Classifier, NO_LABEL, type Classified } from './classifier';
export type { Example } from './examples';
export type { ClassifierModels } from './inputs';
export { CLASSIFIER_METHODS, type ClassifierMethod } from './methods';
export type { TrainOptions } from './train';
export { checkLabels, ZeroShot } from './zero-shot';
