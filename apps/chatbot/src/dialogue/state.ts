import { newDialogue, type Dialogue, type Form } from '@bolchal/dialogue';
import { z } from 'zod';
import type { Lead } from '../understanding/secrets';

export const buttonSchema = z.object({ title: z.string(), payload: z.string() });
export type Button = z.infer<typeof buttonSchema>;

/** Where help is needed: a train's number and a coach, and so none of the passenger's words. */
export const sceneSchema = z.object({ train: z.string().optional(), coach: z.string().optional() });
export type Scene = z.infer<typeof sceneSchema>;

/** All that a conversation remembers, stored as JSON. */
export type State = {
  dialogue: Dialogue;
  form?: Form;
  buttons: Button[];
  lead?: Lead;
  /** The id of the staff's last message, by which a repeat of it is known. */
  lastStaffId?: string;
  /** That of the last emergency. */
  scene?: Scene;
  /** The number of the last message that was deleted with the conversation, while its escalation stayed. */
  deletedUpTo?: number;
};

export const newState = (): State => ({ dialogue: newDialogue(), buttons: [] });

/** Ends whatever was under way. As in Rasa, a new session keeps the slots and a restart does not. */
export function resetState(state: State, keepsSlots: boolean): void {
  const { memory, language, unanswered } = state.dialogue;
  state.dialogue = { ...(keepsSlots ? { ...newDialogue(memory), language } : newDialogue()), unanswered };
  state.buttons = [];
  if (!keepsSlots) state.form = undefined;
}
