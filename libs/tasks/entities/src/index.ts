export { openBilstmTagger } from './bilstm-tagger';
export { NAME_TYPES, type Entity, type Name, type NameType, type Tagged } from './entity';
export { createLinker, type Linker, type LinkEntry } from './linker';
export { blendTaggers, TAGGERS, type Tagger, type TaggerName } from './tagger';
export { openTransformerTagger } from './transformer-tagger';
export { withValues } from './with-values';
