export { FindingsView } from './findings-view';
export { languageName, scriptName } from './language-name';
export { Notes, Problems } from './problems';
export { Quote } from './quote';
export { LABELS } from './shapes';
export type * from './shapes';
