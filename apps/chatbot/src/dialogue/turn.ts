import { localDate, Refusal, type Output, type Railway } from '@bolchal/railway';
import type { Config } from '../config';
import type { Directory } from '../understanding/directory';
import { writePayload } from '../understanding/payload';
import type { Asked, Slot, Slots } from '../understanding/slots';
import type { Understood } from '../understanding/understand';
import type { Done, OfferedTrain } from './chat-reply';
import type { Faq } from './faq';
import type { Button, State, Task } from './state';
import { Wording, type Values } from './wording';

export type World = {
  readonly config: Config;
  readonly railway: Railway;
  readonly directory: Directory;
  readonly faq: Faq;
  readonly passenger: string;
  readonly now: Date;
};

/** Thrown to end a turn with a question. An action runs from its top again when the answer comes. */
export class Question {
  constructor(
    readonly asked: Asked,
    readonly buttons: Button[] = [],
    readonly reply = `ask.${asked}`,
    readonly values?: Values,
  ) {}
}

export const choice = (title: string, slots: Slots): Button => ({ title, payload: writePayload('inform', slots) });

/** One message, and the reply that is being put together for it. */
export class Turn {
  readonly wording: Wording;
  /** The slots that this message gave. */
  readonly given = new Set<Slot>();
  readonly done: Done[] = [];
  readonly trains: OfferedTrain[] = [];
  private readonly lines: string[] = [];
  private readonly notes = new Set<string>();

  constructor(
    readonly world: World,
    readonly state: State,
    readonly heard: Understood,
  ) {
    this.wording = new Wording(state.form ?? 'english', world.config.replies, world.directory.stations);
  }

  get task(): Task {
    return this.state.task!;
  }

  get about(): Output<'about'> {
    if (!this.world.directory.about) throw new Refusal('railway_down');
    return this.world.directory.about;
  }

  get reply(): string {
    return [this.lines.join('\n'), [...this.notes].join(' ')].filter(Boolean).join('\n\n');
  }

  say(reply: string, values?: Values): void {
    this.lines.push(this.wording.text(reply, values));
  }

  sayAsIs(text: string): void {
    this.lines.push(text);
  }

  /** Says once, under the reply, that what it tells of is not real. */
  noteSandbox(reply = 'note.sandbox'): void {
    if (this.about.sandbox) this.notes.add(this.wording.text(reply));
  }

  /** Says so if the timetable is only a sample, or does not reach `date`. */
  noteTimetable(date = localDate(this.world.now)): void {
    const { sample, timetableUntil: until } = this.about;
    if (sample) this.notes.add(this.wording.text('note.sample'));
    else if (until && date > until) this.notes.add(this.wording.text('note.old', { until: this.wording.date(until) }));
  }

  button(intent: string, title = `button.${intent}`): Button {
    return { title: this.wording.text(title), payload: writePayload(intent) };
  }

  /** Confirms the proposal that is showing, and no other. */
  yesButton(title = 'button.affirm'): Button {
    return { title: this.wording.text(title), payload: writePayload('affirm', { proposal: this.task.showing!.id }) };
  }

  /** Buttons for those of the intents that are switched on. */
  offer(intents: readonly string[]): void {
    const { flows, replies } = this.world.config;
    const isOn = (intent: string): boolean => intent === 'human' || (flows[intent]?.enabled ?? false);
    this.state.buttons = intents
      .filter((each) => isOn(each) && replies[`button.${each}`])
      .map((each) => this.button(each));
  }

  need<Name extends Slot>(slot: Name): NonNullable<Slots[Name]> {
    const value = this.state.slots[slot];
    if (value === undefined) throw new Question(slot);
    return value;
  }
}
