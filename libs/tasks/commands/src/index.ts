export { COMMANDS, isQualifier, QUESTIONS, ROLES, type Command, type Question, type Role } from './labels';
export { Reader, type Reading } from './reader';
export { railwayIntent } from './intents';
