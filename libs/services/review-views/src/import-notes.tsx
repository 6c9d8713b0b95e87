import type { ReactNode } from 'react';
import type { ImportOutcome } from './shapes';

export function RowProblems({ problems, problemCount }: Pick<ImportOutcome, 'problems' | 'problemCount'>): ReactNode {
  return (
    problemCount > 0 && (
      <details>
        <summary>
          Rows with a problem: {problemCount}{' '}
          {problemCount > problems.length && `(the first ${problems.length} are listed)`}
        </summary>
        {problems.map(({ message }, index) => (
          <p key={index}>{message}</p>
        ))}
      </details>
    )
  );
}

/** An import that 0.2.0 finished has no notes. */
export function Notes({ notes = [] }: { notes?: readonly string[] }): ReactNode {
  return notes.map((note) => (
    <p key={note} className="hint">
      {note}
    </p>
  ));
}
