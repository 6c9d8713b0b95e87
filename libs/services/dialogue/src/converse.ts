import type { Heard } from './commands';
import { decide } from './decide';
import type { Dialogue, Frame } from './dialogue';
import type { Note, Setting } from './setting';
import { settle, type Outcome } from './settle';

/** What the policy leaves to others: the words, and the work. */
export type Host = {
  tell(note: Note, dialogue: Dialogue): void;
  /** Takes a flow from its top as far as it will go. */
  run(frame: Frame): Promise<Outcome>;
  /** Sends the frame's proposal, just as it was shown. */
  commit(frame: Frame): Promise<Outcome>;
};

/** Answers one message, and gives the dialogue after it. */
export async function converse(before: Dialogue, heard: Heard, setting: Setting, host: Host): Promise<Dialogue> {
  for (let step = decide(before, heard, setting); ;) {
    for (const note of step.notes) host.tell(note, step.dialogue);
    if (!step.move) return step.dialogue;
    const frame = step.dialogue.stack.at(-1)!;
    step = settle(step, await (step.move === 'commit' ? host.commit(frame) : host.run(frame)), setting);
  }
}
