import { useEffect } from 'react';
import { randomId } from '../data/call';
import { hasCode } from '../data/errors';
import { refresh, useAction } from '../data/queries';
import { useStored } from '../data/stored';
import type { Message } from './messages';

/** `seen` is the number of the last message on the screen when it was written. */
export type Outgoing = { readonly id: string; readonly text: string; readonly shown: string; readonly seen: number };

export type Outbox = {
  readonly draft: string;
  setDraft(draft: string): void;
  /** The message that is on its way, or that did not arrive. */
  readonly unsent?: Outgoing;
  readonly isSending: boolean;
  readonly error: Error | null;
  /** `shown` is the title of a button whose payload is `text`. */
  send(text: string, shown?: string): void;
};

type Settings = {
  /** What the draft and the unsent message are stored under. */
  readonly name: string;
  readonly sender: Message['sender'];
  readonly messages: readonly Message[];
  readonly refreshes: string;
  deliver(outgoing: Outgoing): Promise<unknown>;
};

/** A message stays until it is known to have arrived. Sent again, it has the same id, so the server takes it once. */
export function useOutbox({ name, sender, messages, refreshes, deliver }: Settings): Outbox {
  const [draft, setDraft] = useStored(`${name}.draft`, '');
  const [unsent, setUnsent] = useStored<Outgoing | undefined>(`${name}.unsent`, undefined);
  const hasArrived =
    !!unsent &&
    messages.some(
      (each) => each.number > unsent.seen && each.sender === sender && [unsent.text, unsent.shown].includes(each.text),
    );
  useEffect(() => void (hasArrived && setUnsent(undefined)), [hasArrived, setUnsent]);

  const sending = useAction(async (outgoing: Outgoing) => {
    setUnsent(outgoing);
    try {
      await deliver(outgoing);
    } catch (error) {
      // A message that the server refuses must be changed, so it goes back to the box.
      if (hasCode(error, 'too_large', 'invalid_input')) {
        setUnsent(undefined);
        setDraft((typedSince) => typedSince || outgoing.shown);
      }
      void refresh(refreshes);
      throw error;
    }
    await refresh(refreshes);
    setUnsent(undefined);
  });

  function send(text: string, shown = text): void {
    const seen = messages.at(-1)?.number ?? 0;
    void sending.run(unsent?.text === text ? unsent : { id: randomId(), text, shown, seen });
  }
  const isMoot = !unsent && !hasCode(sending.error, 'too_large', 'invalid_input');
  return {
    draft,
    setDraft,
    unsent: hasArrived ? undefined : unsent,
    isSending: sending.isPending,
    error: isMoot ? null : sending.error,
    send,
  };
}
