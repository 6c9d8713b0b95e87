import { useState, type FormEvent, type ReactNode } from 'react';
import type { Filter } from '@bolchal/review-views';
import { download } from '../call';
import { queryOf, useApi, type ReviewSet } from './use-api';

type Props = { set: ReviewSet; filter: Filter; onChange: () => void; onDelete: () => void };

const EXPORTS = {
  CSV: { format: 'csv' },
  Excel: { format: 'xlsx' },
  Corrections: { format: 'jsonl', corrected: true },
};

function categoriesIn(text: string): Record<string, string> | null {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.length ? Object.fromEntries(lines.map((line) => /^([^:]*):?(.*)/.exec(line)!.slice(1))) : null;
}

export function SetTools({ set, filter, onChange, onDelete }: Props): ReactNode {
  const api = useApi();
  const [error, setError] = useState<string>();
  const attempt = (work: Promise<unknown>): unknown =>
    work.then(
      () => setError(undefined),
      ({ message }: Error) => setError(message),
    );

  const exportAs = (options: { format: string }): Promise<void> =>
    download(
      api.send('GET', `/${set.id}/export?${queryOf({ ...filter, ...options })}`),
      `${set.name}.${options.format}`,
    );

  function saveCategories(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const categories = categoriesIn(String(new FormData(event.currentTarget).get('categories')));
    attempt(api.send('POST', `/${set.id}/categories`, { categories }).then(onChange));
  }

  const written = Object.entries(set.categories)
    .map(([name, examples]) => `${name}: ${examples.join(', ')}`)
    .join('\n');
  return (
    <>
      <details>
        <summary>Categories</summary>
        <form onSubmit={saveCategories}>
          <label className="hint">
            One a line, as “name: example, example”. Leave it empty for the default ones.
            <textarea key={written} name="categories" rows={10} wrap="off" defaultValue={written} />
          </label>
          <button>Apply</button>
        </form>
      </details>
      <div className="toolbar">
        {Object.entries(EXPORTS).map(([name, options]) => (
          <button key={name} onClick={() => attempt(exportAs(options))}>
            Export {name}
          </button>
        ))}
        <button
          onClick={() =>
            confirm(`Delete "${set.name}" and all its reviews?`) &&
            attempt(api.send('DELETE', `/${set.id}`).then(onDelete))
          }
        >
          Delete this data set
        </button>
      </div>
      {error && <p role="alert">{error}</p>}
    </>
  );
}
