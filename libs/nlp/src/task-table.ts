// Every task of `analyze`. Its types, the command, the HTTP schemas and the page all follow from these lines.
export { aspects } from './tasks/aspects';
export { embedding } from './tasks/embedding';
export { entities } from './tasks/entities';
export { intent } from './tasks/intent';
export { language } from './tasks/language';
export { moderation } from './tasks/moderation';
export { pii } from './tasks/pii';
export { problems } from './tasks/problems';
export { sentences } from './tasks/sentences';
export { sentiment } from './tasks/sentiment';
export { words } from './tasks/words';
