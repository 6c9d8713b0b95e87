export {
  LanguageIdentifier,
  loadLanguageIdentifier,
  type LanguageResult,
  type TextLanguage,
  type Word,
} from './language-identifier';
export { Lemmatizer } from './lemma';
export { TAGS, type PartOfSpeech } from './part-of-speech';

// For training, which must read words exactly as the product does.
export { englishOdds, mixingFeatures } from './code-mixing';
export { bestTag, tagByRule, tagFeatures, Tagger } from './part-of-speech';
export { OTHER, type ScriptSettings, type Settings } from './settings';
export { wordForm, softmax, visitFeatures } from './word-features';
export { readWordModel, WordModel } from './word-model';
