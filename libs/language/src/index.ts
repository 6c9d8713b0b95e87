export { LanguageIdentifier, loadLanguageIdentifier, type LanguageResult, type Word } from './language-identifier';

// For training, which must read words exactly as the product does.
export { englishOdds, mixingFeatures, type Feature } from './code-mixing';
export { OTHER, type ScriptSettings, type Settings } from './settings';
export { formOf, softmax, visitFeatures } from './word-features';
export { WordModel } from './word-model';
