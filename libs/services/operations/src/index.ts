export { failureOf, type Failure } from './failure';
export { causeOf, log } from './log';
export { RedisLink, type RedisClient } from './redis';
export { repeat } from './repeat';
