export { FindingsView } from './findings-view';
export { LABELS, type Label } from './labels';
export { languageName, scriptName } from './language-name';
export { Notes, Problems } from './problems';
export { Quote } from './quote';
export { findingsSchema, importOutcomeSchema, reviewSchema } from './shapes';
export type * from './shapes';
