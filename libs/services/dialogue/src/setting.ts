import type { Dialogue, Slots } from './dialogue';

/** All that the policy knows of a flow. */
export type Flow = {
  /**
   * An `aside` leaves all else as it is. An `enquiry` is given up when anything but an aside begins, and a `task` is
   * returned to. Something `urgent` ends all that is under way.
   */
  readonly kind: 'aside' | 'enquiry' | 'task' | 'urgent';
  /** What it would bring about. Two flows with one change are two ways to ask for the same thing. */
  readonly change?: string;
  /** A change that it lets go first, since it may need the result. */
  readonly follows?: string;
  /** The slots that it takes from an earlier topic. */
  readonly carries: readonly string[];
  /** The slots that asking for it implies. */
  readonly implies?: Slots;
  /** Whether a value alone runs it again, once it has ended. */
  readonly isRepeatable?: boolean;
};

/** The policy reads no clock and draws no number, so each message brings its own. */
export type Setting = {
  readonly flows: ReadonlyMap<string, Flow>;
  /** The remembered slots that no longer fit, now that these have been given. */
  readonly outdated: (memory: Slots, given: Slots) => readonly string[];
  readonly now: Date;
  /** Unguessable, and the same in each attempt at one message. */
  readonly key: string;
  readonly proposalId: string;
};

/** What the policy has to say for itself. */
export type Note = {
  readonly type:
    | 'lapsed'
    | 'superseded'
    | 'unconfirmed'
    | 'called_off'
    | 'dropped'
    | 'waiting'
    | 'language'
    | 'nothing_open'
    | 'noted'
    | 'resumed'
    | 'queued'
    | 'next'
    | 'unasked'
    | 'proposed';
  readonly flow?: string;
};

/** The next state, what to say, and what to do with its top frame. Only `commit` sends a proposed request. */
export type Step = {
  readonly dialogue: Dialogue;
  readonly notes: readonly Note[];
  readonly move?: 'run' | 'resume' | 'commit';
};
