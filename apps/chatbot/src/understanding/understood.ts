import type { Dialogue, Heard } from '@bolchal/dialogue';
import type { Classification } from '@bolchal/nlp';
import type { EscalationReason } from '../dialogue/reply';
import type { Remark, World } from '../dialogue/skill';
import type { IntentModels } from './intents';
import type { Message } from './message';

export type Understood = Heard & {
  readonly intent: Classification;
  /** With its values claimed. A payload has no words. */
  readonly message: Message;
  readonly remarks: readonly Remark[];
  readonly need?: EscalationReason;
  /** For a message that is unclear: what it may have asked for. */
  readonly guesses?: readonly string[];
};

export type Hearing = {
  readonly world: World;
  readonly dialogue: Dialogue;
  readonly models: IntentModels;
  /** The id of the proposal that a typed yes is meant for. */
  readonly proposalSeen: string;
  /** Whether the message is the same as the one before it. */
  readonly isRepeat: boolean;
};
