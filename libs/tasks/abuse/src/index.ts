export { REASONS, type Moderation, type Reason } from './moderation';
export { Moderator } from './moderator';
export {
  ACTIONS,
  checkPolicy,
  DEFAULT_POLICY,
  HARMS,
  policySchema,
  type Action,
  type Harm,
  type Policy,
} from './policy';
