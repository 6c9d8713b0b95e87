import { CircleAlert, LoaderCircle, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { inUserWords } from '../data/errors';

type ErrorNoteProps = {
  error?: Error | null;
  explain?: (error: Error) => string;
  onRetry?: () => unknown;
  retryLabel?: string;
};

/** Put it beside the control that failed. It scrolls into view when it appears. */
export function ErrorNote({
  error,
  explain = inUserWords,
  onRetry,
  retryLabel = 'Try again',
}: ErrorNoteProps): ReactNode {
  const note = useRef<HTMLDivElement>(null);
  const words = error && explain(error);
  useEffect(() => void note.current?.scrollIntoView({ block: 'nearest' }), [words]);
  if (!words) return undefined;
  return (
    <div role="alert" className="notice negative" ref={note}>
      <CircleAlert />
      <span>{words}</span>
      {onRetry && (
        <button type="button" className="small" onClick={() => onRetry()}>
          {retryLabel}
        </button>
      )}
    </div>
  );
}

export function Spinner(): ReactNode {
  return <LoaderCircle className="spinner" />;
}

export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <p role="status" className="loading">
      <Spinner /> {children}
    </p>
  );
}

/** Stands where a list or a result will be, and says how to get one. */
export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}
