// What the apps and the command need of the floors below, beyond the public library. Users cannot import it.
export { DEFAULT_POLICY, policySchema } from '@bolchal/abuse';
export { categoriesSchema, OTHER } from '@bolchal/aspects';
export { CLASSIFIER_METHODS, NO_LABEL } from '@bolchal/classification';
export {
  COMMANDS,
  isQualifier,
  QUESTIONS,
  ROLES,
  type Command,
  type Question,
  type Reading,
  type Role,
} from '@bolchal/commands';
export { shippedModels } from '@bolchal/runtime';
export { makeEntry, INDEX_NAME, LEAST_RELEVANT, Ranker, extractTerms, type TextModels } from '@bolchal/search';
export { fieldValue, whereSchema } from '@bolchal/search';
export {
  AUDIO_LIMITS,
  BUILT_IN,
  CATALOGUE,
  findModels,
  installModel,
  LARGE,
  LARGE_ABOUT,
  verifyModel,
} from '@bolchal/speech';
export {
  pcmChannels,
  readAudio,
  SUBTITLE_FORMATS,
  textAfter,
  textOf,
  type SpeechModel,
  type SubtitleFormat,
} from '@bolchal/speech';
export { checkSummaryOptions, METHODS, summaryOutline, type Placed } from '@bolchal/summarization';
export { TASK_TABLE } from './analysis';
export { readTurn } from './bolchal';
export { readMoment } from './moment';
export { spanSchema, type Column } from './task';
export { classificationSchema } from './tasks/intent';
export { moderationSchema } from './tasks/moderation';
