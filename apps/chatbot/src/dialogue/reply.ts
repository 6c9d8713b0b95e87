import { writePayload } from '../understanding/payload';
import { offeredTrains, type ChatReply, type Done, type Part } from './chat-reply';
import type { Button } from './state';
import type { Values, Wording } from './wording';

/** From the least urgent to the most. */
export const ESCALATION_REASONS = ['unsure', 'asked', 'emergency'] as const;
export type EscalationReason = (typeof ESCALATION_REASONS)[number];

/** The answer to one message, while it is being put together. */
export class Reply {
  buttons: Button[] = [];
  readonly done: Done[] = [];
  /** Why a person is needed, if one is. */
  need?: EscalationReason;
  private readonly parts: Part[] = [];
  private readonly notes = new Set<string>();

  /** `titles` has one for each intent that a button may start. */
  constructor(
    readonly wording: Wording,
    readonly titles: (intent: string) => string | undefined,
  ) {}

  say(reply: string, values?: Values): void {
    this.sayAsIs(this.wording.text(reply, values));
  }

  sayAsIs(text: string): void {
    this.show({ kind: 'text', text });
  }

  show(part: Part): void {
    this.parts.push(part);
  }

  /** Small print, said once under the reply. */
  note(reply: string, values?: Values): void {
    this.notes.add(this.wording.text(reply, values));
  }

  button(intent: string, title = `button.${intent}`, slots?: object, values?: Values): Button {
    return { title: this.wording.text(title, values), payload: writePayload(intent, slots) };
  }

  /** Buttons for those of the intents that are switched on. */
  offer(intents: readonly string[]): void {
    this.buttons = intents.flatMap((intent) => {
      const title = this.titles(intent);
      return title ? { title, payload: writePayload(intent) } : [];
    });
  }

  finish(): Pick<ChatReply, 'reply' | 'language' | 'parts' | 'buttons' | 'done' | 'trains'> {
    const { parts, buttons, done, wording } = this;
    const note = [...this.notes].join(' ');
    const hasCards = parts.some(({ kind }) => kind !== 'text');
    return {
      reply: [parts.map(({ text }) => text).join('\n'), note].filter(Boolean).join('\n\n'),
      language: wording.form,
      parts: hasCards ? [...parts, ...(note ? [{ kind: 'note', text: note } as const] : [])] : undefined,
      buttons,
      done,
      trains: offeredTrains(parts),
    };
  }
}
