export { openBilstmTagger } from './bilstm-tagger';
export type { Entity, Name, NameType } from './entity';
export { createLinker, type Linker, type LinkEntry } from './linker';
export { blendTaggers, findNames, TAGGERS, type Tagger, type TaggerName } from './tagger';
export { openTransformerTagger } from './transformer-tagger';
export { withValues } from './with-values';
export { crfSchema, validTransitions } from './decode-names';
