export type { Scheme } from './convert-script';
export { romanizeByRule } from './romanize-by-rule';
export { loadTransliterator, Transliterator, type TransliterateOptions, type WordOptions } from './transliterator';

// For training, which must read and rank words exactly as the product does.
export { chooseInContext, contextToken } from './context';
export {
  assemble,
  LETTER_TOKENS,
  letterTokens,
  type LanguageModel,
  type Settings,
  type Tables,
} from './language-model';
export type { Unit } from './pair-search';
export { latinForm, nativeForm } from './word-forms';
export type { Described, WordRanker } from './word-ranker';
