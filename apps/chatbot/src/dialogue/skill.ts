import type { Command, Dialogue, Flow, Frame, Outcome, Slots } from '@bolchal/dialogue';
import type { Bolchal } from '@bolchal/nlp';
import type { Command as ReadCommand } from '@bolchal/nlp/apps';
import type { Railway } from '@bolchal/railway';
import type { Config } from '../config';
import type { ComplaintSorter } from '../railway/complaint-kinds';
import type { Directory } from '../railway/directory';
import type { Change, ConsentWords } from '../understanding/consent';
import type { Message } from '../understanding/message';
import type { Faq } from './faq';
import type { Reply } from './reply';
import type { Values, Wording } from './wording';

/** All that one message is answered from. */
export type World = {
  readonly nlp: Bolchal;
  readonly config: Config;
  readonly skills: Skills;
  readonly railway: Railway;
  readonly directory: Directory;
  readonly faq: Faq;
  readonly sortComplaint: ComplaintSorter;
  readonly passenger: string;
  readonly now: Date;
};

/** A message as a skill is to read it. */
export type Listening = {
  readonly world: World;
  readonly message: Message;
  readonly dialogue: Dialogue;
  /** What the skill's flow knows so far, and what it has just asked for. */
  readonly known: Slots;
  readonly asked?: string;
  /** Whether the reader is sure of a command. */
  readonly means: (command: ReadCommand) => boolean;
};

/** Something to say of a value before the flow goes on, such as that there is no such date. */
export type Remark = { readonly reply: string; readonly values?: (wording: Wording) => Values };

export type ValuesHeard = {
  readonly commands: readonly Command[];
  readonly remarks: readonly Remark[];
  /**
   * How far it speaks to the open question. A `bare` answer holds values and nothing else, and any words are a `free`
   * one. A `partial` one stands unless the message is surely about something else.
   */
  readonly answer?: 'bare' | 'free' | 'partial';
  /** Whether to give these values is to ask for the flow's change, as to name the travellers is. */
  readonly isRequest?: boolean;
};

/** A flow, with its ways to read values and to do its work. */
export type Skill = Flow & {
  readonly title: (wording: Wording) => string | undefined;
  readonly consent?: { readonly change: Change; readonly words: ConsentWords };
  readonly listen: (listening: Listening) => ValuesHeard;
  /** Those of a button's entities that it can hold. */
  readonly accept: (entities: Slots, now: Date) => Slots;
  readonly run: (frame: Frame, reply: Reply, world: World, isAgreed: boolean) => Promise<Outcome>;
};

/** By intent, those that are switched on. */
export type Skills = ReadonlyMap<string, Skill>;
