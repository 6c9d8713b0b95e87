export type { Command, Heard } from './commands';
export { converse, type Host } from './converse';
export { CONFIRMATION, newDialogue, REQUEST, type Dialogue, type Frame, type Slots } from './dialogue';
export type { Flow, Note, Setting } from './setting';
export type { Ending, Outcome } from './settle';
export { declaredFlowSchema, nameSchema, type DeclaredFlow } from './declared/declared-flow';
export { runSteps, type Stage } from './declared/run-steps';
export { canHold, findValues, writeValue, type FoundValue } from './declared/slot-types';
export { FORMS, LOCALES, textsSchema, type Form, type Texts } from './declared/texts';
