import { Trash2, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasCode } from '../data/errors';
import type { FileWork } from '../data/use-file-work';
import { ActionButton, ConfirmButton } from './actions';
import { ErrorNote, Spinner } from './feedback';

type Props = {
  work: FileWork<unknown>;
  icon: LucideIcon;
  /** What the server is doing, such as "Transcribing". */
  doing: string;
  /** What the result is called, such as "transcript". */
  made: string;
  about?: string;
  explain?: (error: Error) => string;
  /** More buttons, for when there is a result. */
  children?: ReactNode;
};

/** The file that a page works on: its name, its progress or failure, and the way to end it. */
export function FileBar({ work, icon: Icon, doing, made, about, explain, children }: Props): ReactNode {
  const { attempt, result, error, progress, isQueued } = work;
  if (!attempt) return undefined;
  const isWorking = progress !== undefined;
  const state = isQueued ? 'Waiting for its turn…' : `${doing}… ${progress ? `${Math.round(progress * 100)}%` : ''}`;
  return (
    <div className="card file-bar">
      {isWorking ? <Spinner /> : <Icon />}
      <div>
        <strong>{attempt.fileName}</strong>
        <p className="hint" role="status">
          {isWorking ? state : about}
        </p>
      </div>
      <div className="row">
        {result ? (
          <>
            {children}
            <ConfirmButton
              className="ghost"
              icon={Trash2}
              question={`Remove this ${made}?`}
              consequence="It is deleted from this browser and from the server. Your own file stays as it is."
              yes="Remove"
              action={work.remove}
            >
              Remove
            </ConfirmButton>
          </>
        ) : (
          <ActionButton icon={X} action={work.remove}>
            {isWorking ? 'Cancel' : 'Dismiss'}
          </ActionButton>
        )}
      </div>
      {isWorking && <progress aria-label={doing} value={progress} />}
      <ErrorNote
        error={error}
        explain={explain}
        onRetry={hasCode(error, 'invalid_input', 'too_large') ? undefined : work.repeat}
      />
    </div>
  );
}
