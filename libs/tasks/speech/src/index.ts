export { AUDIO_LIMITS, pcmChannels, readAudio, type AudioLimits, type AudioSource } from '@bolchal/audio';
export { BUILT_IN, CATALOGUE, LARGE, LARGE_ABOUT } from './models/catalogue';
export { installModel, verifyModel } from './models/install';
export { findModels, namedModel, type SpeechModel } from './models/shelf';
export { subtitles, SUBTITLE_FORMATS, type SubtitleFormat } from './subtitles';
export { Transcriber } from './transcriber';
export { textAfter, textOf } from './transcript';
export type { Heard, ListenOptions, Segment, TimedWord, TranscribeOptions, Transcript } from './transcript';

// For training and evaluation, which must read words exactly as the product does.
export { soundForm, spellingTokens, SPELLING_TOKENS, type Weights, type WordScorer } from './ctc/word-scorer';
export { cutIntoPieces, type Piece } from './cutter';
export { CtcEngine } from './ctc/ctc-engine';
export type { LargeEngine } from './large/large-engine';
export { NOT_HINDI } from './language/hindi-judge';
export {
  gapFeatures,
  punctuationToken,
  sentenceFeatures,
  SLOTS,
  WORDS_AHEAD,
  WORDS_BEHIND,
} from './punctuation/features';
export { DECISIONS, endsSentence, PunctuationModel, type Decision, type Mark } from './punctuation/punctuation-model';
export { Engines } from './models/engines';
