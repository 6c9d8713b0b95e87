import type { Input, Portion, Traveller } from '@bolchal/railway';
import type { Form } from '../understanding/form';
import type { Asked, Slots } from '../understanding/slots';

export type Button = { readonly title: string; readonly payload: string };

export type Change = 'book' | 'cancel' | 'orderFood';
/** A request that has been shown to the passenger, and is sent just as it is once they agree. */
export type Proposal = { [Name in Change]: { operation: Name; input: Input<Name> } }[Change];

export type Task = {
  readonly intent: string;
  /** The message that began it. */
  readonly opening: string;
  /** Lets the railway tell a repeat of this task's request. */
  readonly key: string;
  asked?: Asked;
  /** Whether an optional question has been put already. */
  hasAskedOptional?: boolean;
  details?: string;
  portions?: Portion[];
  done?: boolean;
};

/** All that a conversation remembers, stored as JSON. */
export type State = {
  form?: Form;
  slots: Slots;
  /** False once a new route has been named: the train in `slots` is then an old topic. */
  isTrainChosen?: boolean;
  travellers: Traveller[];
  task?: Task;
  proposal?: Proposal;
  buttons: Button[];
};

export const newState = (): State => ({ slots: {}, travellers: [], buttons: [] });
