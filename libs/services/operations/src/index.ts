export { daysBefore } from './days-before';
export { toFailure, type Failure } from './failure';
export { systemCode, log } from './log';
export { RedisLink, type RedisClient } from './redis';
export { repeat } from './repeat';
