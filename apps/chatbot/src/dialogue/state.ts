import type { Input, Portion, Traveller } from '@bolchal/railway';
import { z } from 'zod';
import type { Change } from '../understanding/consent';
import type { Form } from '../understanding/form';
import type { Lead } from '../understanding/secrets';
import type { Asked, Slots } from '../understanding/slots';
import type { Showing } from './confirmation';

export const buttonSchema = z.object({ title: z.string(), payload: z.string() });
export type Button = z.infer<typeof buttonSchema>;

/** A request that has been shown to the passenger, and is sent just as it is once they agree. */
export type Proposal = { [Name in Change]: { operation: Name; input: Input<Name> } }[Change];

export type Task = {
  readonly intent: string;
  /** The message that began it. */
  readonly opening: string;
  /** Lets the railway tell a repeat of this task's request. */
  readonly key: string;
  asked?: Asked;
  /** Whether the passenger has asked for its change, and not merely about it. */
  isAskedFor?: boolean;
  showing?: Showing;
  /** Whether an optional question has been put already. */
  hasAskedOptional?: boolean;
  details?: string;
  portions?: Portion[];
  done?: boolean;
};

/** Where help is needed: a train's number and a coach, and so none of the passenger's words. */
export const sceneSchema = z.object({ train: z.string().optional(), coach: z.string().optional() });
export type Scene = z.infer<typeof sceneSchema>;

/** All that a conversation remembers, stored as JSON. */
export type State = {
  form?: Form;
  slots: Slots;
  /** False once a new route has been named: the train in `slots` is then an old topic. */
  isTrainChosen?: boolean;
  /** Whether the passenger picked the PNR in `slots`, which may otherwise be only their latest. */
  isPnrChosen?: boolean;
  travellers: Traveller[];
  task?: Task;
  proposal?: Proposal;
  buttons: Button[];
  lead?: Lead;
  /** That of the last emergency. */
  scene?: Scene;
  /** The number of the last message that was deleted with the conversation, while its escalation stayed. */
  deletedUpTo?: number;
};

export const newState = (): State => ({ slots: {}, travellers: [], buttons: [] });

/** Ends whatever was under way. As in Rasa, a new session keeps the slots and a restart does not. */
export function resetState(state: State, keepsSlots: boolean): void {
  Object.assign(state, { travellers: [], buttons: [], task: undefined, proposal: undefined });
  if (!keepsSlots) Object.assign(state, { slots: {}, form: undefined, isTrainChosen: false, isPnrChosen: false });
}
