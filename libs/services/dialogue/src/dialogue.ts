import type { Form } from './declared/texts';

/** Values by the name of their slot. All of a dialogue is plain JSON, so that it can be stored. */
export type Slots = Readonly<Record<string, unknown>>;

/** A request as it was shown. Its button carries the `id`, and the `key` lets a backend tell a repeat of it. */
export type Proposal = { readonly id: string; readonly at: string; readonly key: string; readonly request: unknown };

/** A flow that is under way. It has slots of its own, so that a side question cannot change them. */
export type Frame = {
  readonly flow: string;
  readonly key: string;
  /** The message that began it. */
  readonly opening: string;
  readonly slots: Slots;
  readonly ruledOut: Readonly<Record<string, readonly unknown[]>>;
  /** What it has been told since it last ran: the words, the slots that they gave, and those of an earlier topic. */
  readonly news: { readonly text: string; readonly given: readonly string[]; readonly carried: readonly string[] };
  /** Whether its change was asked for, and not merely asked about. */
  readonly isAskedFor: boolean;
  readonly proposal?: Proposal;
  readonly hasRun: boolean;
  /** When it was last spoken to, and how many side questions it has been returned to after since. */
  readonly at: string;
  readonly detours: number;
};

/** Besides a slot, the assistant may await a yes to its proposal, or a request for what it has only described. */
export const CONFIRMATION = 'confirmation';
export const REQUEST = 'request';

export type Dialogue = {
  /** The last frame is the one being spoken of. */
  readonly stack: readonly Frame[];
  /** The flow that ended last, which a value alone may run again. */
  readonly last?: Frame;
  /** The latest value of each slot, from any topic. */
  readonly memory: Slots;
  readonly asked?: string;
  /** Whether the open proposal followed the answer to something else, which a bare "ok" may be meant for. */
  readonly isResumed?: boolean;
  /** What each item of the last list would set. */
  readonly choices: readonly Slots[];
  /** A request that was sent and not answered. The same one must keep its key, even in a later flow. */
  readonly unanswered?: Proposal;
  /** The language that was asked for. */
  readonly language?: Form;
};

export const newDialogue = (memory: Slots = {}): Dialogue => ({ stack: [], memory, choices: [] });

export const omit = (slots: Slots, names: readonly string[]): Slots =>
  Object.fromEntries(Object.entries(slots).filter(([name]) => !names.includes(name)));

export const withTop = (dialogue: Dialogue, frame: Frame): Dialogue => ({
  ...dialogue,
  stack: [...dialogue.stack.slice(0, -1), frame],
});
