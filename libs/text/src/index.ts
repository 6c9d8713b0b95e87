export { BolchalError, oneOf, type ErrorCode } from './error';
export { MappedText } from './mapped-text';
export { normalize, normalizeMapped } from './normalize';
export { spanOf, type Range, type Span } from './span';
