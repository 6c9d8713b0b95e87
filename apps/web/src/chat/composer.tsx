import { SendHorizontal } from 'lucide-react';
import { useEffect, useRef, type FormEvent, type ReactNode } from 'react';
import { CallError, hasCode } from '../data/errors';
import { ErrorNote } from '../ui/feedback';
import type { Labels } from './labels';
import type { Outbox } from './use-outbox';

// After a reload there is an unsent message, and no error to say why.
const NOT_SENT = new CallError('offline', 'The message was not sent.');

export function explainFailure(error: Error, labels: Labels): string {
  if (hasCode(error, 'offline')) return labels.notSent;
  return hasCode(error, 'too_large') ? labels.tooLong : labels.failed;
}

/** A message of one's own that the server does not have yet. */
export function PendingMessage({ text }: { text: string }): ReactNode {
  const bubble = useRef<HTMLDivElement>(null);
  useEffect(() => void bubble.current!.scrollIntoView({ block: 'nearest' }), [text]);
  return (
    <div className="said own pending" ref={bubble}>
      <p dir="auto">{text}</p>
    </div>
  );
}

type Props = { outbox: Outbox; labels: Labels; children?: ReactNode };

export function Composer({ outbox, labels, children }: Props): ReactNode {
  const { draft, setDraft, unsent, isSending, error, send } = outbox;
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!draft.trim() || isSending) return;
    setDraft('');
    send(draft.trim());
  }
  return (
    <>
      <ErrorNote
        error={isSending ? null : (error ?? (unsent && NOT_SENT))}
        explain={(failure) => explainFailure(failure, labels)}
        onRetry={unsent && (() => send(unsent.text))}
        retryLabel={labels.retry}
      />
      <form className="composer" onSubmit={submit}>
        <input
          aria-label={labels.box}
          placeholder={labels.box}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        {children}
        <button className="primary" aria-label={labels.send} aria-disabled={isSending}>
          <SendHorizontal /> <span>{labels.send}</span>
        </button>
      </form>
    </>
  );
}
