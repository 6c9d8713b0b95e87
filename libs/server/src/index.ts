export type { Failure } from './failure';
export { route, type Route, type Service } from './route';
export { serve, type RunningServer } from './serve';
export type { ServerSettings } from './settings';
