export { failureOf, type Failure } from './failure';
export { log } from './log';
export type { PipelineTask } from './pipeline';
export { repeat } from './repeat';
export { route, SocketReply, StreamedReply, type Call, type Route, type Service, type Upload } from './route';
export { serve, type RunningServer } from './serve';
export type { ServerSettings } from './settings';
export { retryAfter, webhookPoster, type WebhookSettings } from './webhook';
export { bearerOf } from './guards';
