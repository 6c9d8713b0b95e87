export type { Failure } from './failure';
export { log } from './log';
export { route, StreamedReply, type Call, type Route, type Service } from './route';
export { serve, type RunningServer } from './serve';
export type { ServerSettings } from './settings';
export { bearerOf } from './guards';
