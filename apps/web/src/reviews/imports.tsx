import { count, Notes, RowProblems } from '@bolchal/review-views';
import type { ReactNode } from 'react';
import { call } from '../data/call';
import { ActionButton } from '../ui/actions';
import { inPageWords } from './boxes';
import { isUnderWay, SET, SETS, type Import } from './routes';

function describeOutcome({ added, ratingOnly, updated, known }: NonNullable<Import['result']>): string {
  const others = [ratingOnly && `${count(ratingOnly)} with only a rating`, updated && `${count(updated)} updated`];
  return [`${count(added)} added`, ...others.filter(Boolean), `${count(known)} there already`].join(', ');
}

export function ImportLine({ set, job }: { set: string; job: Import }): ReactNode {
  const { id, file, status, progress, result, error } = job;
  if (isUnderWay(job)) {
    const cancel = (): unknown => call(`POST ${SET}/imports/:id/cancel`, { params: { set, id } });
    return (
      <div className="notice">
        <span>
          Reading {file} <progress aria-label={`Importing ${file}`} value={progress || undefined} />
        </span>
        <ActionButton className="small" action={cancel} refreshes={SETS}>
          Stop
        </ActionButton>
      </div>
    );
  }
  if (!result) {
    return (
      <p className={error ? 'notice negative' : 'notice'}>
        {file}: {error ? inPageWords(error.message) : `${status}. The same file again adds the rest.`}
      </p>
    );
  }
  const problems = result.problems.map((each) => ({ ...each, message: inPageWords(each.message) }));
  return (
    <div className="review-import hint">
      <p>
        {file}: {describeOutcome(result)}.
      </p>
      <Notes notes={result.notes?.map(inPageWords)} />
      <RowProblems {...result} problems={problems} />
    </div>
  );
}
