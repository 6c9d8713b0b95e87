export type { Moderation, Reason } from './moderation';
export { Moderator } from './moderator';
export { checkPolicy, DEFAULT_POLICY, HARMS, policySchema, type Action, type Harm, type Policy } from './policy';
