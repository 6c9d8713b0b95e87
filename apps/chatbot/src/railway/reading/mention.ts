import type { Range } from '@bolchal/text';
import type { Remark } from '../../dialogue/skill';
import type { Message } from '../../understanding/message';
import type { WorkingSlot } from '../slots';

/** A value in a message. A station's slot is `place` where only the conversation can tell its role. */
export type Mention = Range & {
  readonly slot: WorkingSlot | 'place';
  /** A place that is not known has none. */
  readonly value: unknown;
  readonly isRuledOut: boolean;
};

/** What the grammars have found in a message so far. */
export class Findings {
  readonly mentions: Mention[] = [];
  readonly remarks: Remark[] = [];

  constructor(readonly message: Message) {}

  add({ start, end }: Range, slot: Mention['slot'], value: unknown): void {
    this.mentions.push({ start, end, slot, value, isRuledOut: this.message.roleOf({ start, end }) === 'not' });
    this.message.claim({ start, end });
  }

  /** Notes something that was said and cannot be a slot's value. */
  mistake(name: string, values?: Remark['values']): void {
    if (!this.remarks.some(({ reply }) => reply === `mistake.${name}`))
      this.remarks.push({ reply: `mistake.${name}`, values });
  }
}
