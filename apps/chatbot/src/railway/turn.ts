import type { Ending, Frame } from '@bolchal/dialogue';
import { localDate, Refusal, type Output } from '@bolchal/railway';
import type { Reply } from '../dialogue/reply';
import type { World } from '../dialogue/skill';
import type { Button } from '../dialogue/state';
import type { Values, Wording } from '../dialogue/wording';
import { writePayload } from '../understanding/payload';
import type { Slots, WorkingSlot, WorkingSlots } from './slots';

/** An item of a list, which a button or "doosri wali" picks. */
export type Choice = { readonly title: string; readonly slots: Slots };

export const toButton = ({ title, slots }: Choice): Button => ({ title, payload: writePayload('inform', slots) });

/** Thrown to end a turn with a question. An action runs from its top again when the answer comes. */
export class Question {
  constructor(
    readonly asked: WorkingSlot | 'dishes',
    readonly choices: readonly Choice[] = [],
    readonly reply = `ask.${asked}`,
    readonly values?: Values,
  ) {}
}

/** One run of a railway flow's action. */
export class Turn {
  /** The action's own copy, which becomes the frame's. */
  readonly slots: WorkingSlots;
  /** The words that the flow has heard since it last ran: none, if it is being returned to. */
  readonly text: string;
  readonly given: ReadonlySet<string>;
  /** The slots that come from an earlier topic, which the reply will name. */
  readonly carried: Set<string>;
  readonly wording: Wording;
  /** How the flow ends if the action returns. */
  ending: Ending = { type: 'done' };

  constructor(
    readonly frame: Frame,
    readonly reply: Reply,
    readonly world: World,
  ) {
    this.slots = { ...frame.slots };
    this.text = frame.news.text;
    this.given = new Set(frame.news.given);
    this.carried = new Set(frame.news.carried);
    this.wording = reply.wording;
  }

  get about(): Output<'about'> {
    if (!this.world.directory.about) throw new Refusal('railway_down');
    return this.world.directory.about;
  }

  say(reply: string, values?: Values): void {
    this.reply.say(reply, values);
  }

  /** Says once, under the reply, that what it tells of is not real. */
  noteSandbox(reply = 'note.sandbox'): void {
    if (this.about.sandbox) this.reply.note(reply);
  }

  /** Says so if the timetable is only a sample, or does not reach `date`. */
  noteTimetable(date = localDate(this.world.now)): void {
    const { sample, timetableUntil: until } = this.about;
    if (sample) this.reply.note('note.sample');
    else if (until && date > until) this.reply.note('note.old', { until: this.wording.date(until) });
  }

  need<Name extends WorkingSlot>(slot: Name): NonNullable<WorkingSlots[Name]> {
    const value = this.slots[slot];
    if (value === undefined) throw new Question(slot);
    return value;
  }

  ruledOut<Name extends WorkingSlot>(slot: Name): NonNullable<WorkingSlots[Name]>[] {
    return (this.frame.ruledOut[slot] ?? []) as NonNullable<WorkingSlots[Name]>[];
  }

  /** Drops slots that do not fit, from the conversation's memory too. */
  forget(...slots: WorkingSlot[]): void {
    for (const slot of slots) Reflect.deleteProperty(this.slots, slot);
  }

  /** Keeps slots of an earlier topic for later, and leaves them out of this reply. */
  passOver(...slots: WorkingSlot[]): void {
    for (const slot of slots) this.carried.delete(slot);
  }
}

/** What a railway gives, or `otherwise` if it does not offer that. */
export function unlessNotOffered<Result>(asking: Promise<Result>, otherwise: Result): Promise<Result> {
  return asking.catch((error: unknown) => {
    if (error instanceof Refusal && error.reason === 'not_offered') return otherwise;
    throw error;
  });
}
