import { useState, type FormEvent, type ReactNode } from 'react';
import type { Filter } from '@bolchal/review-views';
import { download } from '../call';
import { toQuery, SET, useApi, type ReviewSet } from './use-api';

type Props = { set: ReviewSet; filter: Filter; onChange: () => void; onDelete: () => void };

/** A second line for a category adds to its examples. */
function parseCategories(text: string): Record<string, string> | null {
  const categories = new Map<string, [name: string, examples: string]>();
  for (const line of text.split('\n').filter((each) => each.trim())) {
    const [written = '', examples = ''] = /^([^:]*):?(.*)/.exec(line)!.slice(1);
    const key = written.trim().toLowerCase();
    const [name = written.trim(), earlier] = categories.get(key) ?? [];
    categories.set(key, [name, [earlier, examples.trim()].filter(Boolean).join(', ')]);
  }
  return categories.size ? Object.fromEntries(categories.values()) : null;
}

export function SetTools({ set, filter, onChange, onDelete }: Props): ReactNode {
  const api = useApi();
  const params = { set: set.id };
  const [error, setError] = useState<string>();
  const [kept, setKept] = useState<string[]>([]);
  const attempt = (work: Promise<unknown>): unknown =>
    work.then(
      () => setError(undefined),
      ({ message }: Error) => setError(message),
    );

  function exportAs(format: string, which: Filter): Promise<void> {
    const query = [toQuery({ ...which, format }), ...kept.map((keep) => toQuery({ keep }))].join('&');
    return download(api.request(`GET ${SET}/export`, { params, query }), `${set.name}.${format}`);
  }

  /** Corrections are for training, so the page's filter does not narrow them. */
  async function exportCorrections(): Promise<void> {
    const { total } = await api.call(`GET ${SET}/reviews`, { params, query: 'corrected=true' });
    if (!total) throw new Error('No review has been corrected yet. Open a number to correct its reviews.');
    return exportAs('jsonl', { corrected: true });
  }

  function saveCategories(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const categories = parseCategories(String(new FormData(event.currentTarget).get('categories')));
    attempt(api.call(`POST ${SET}/categories`, { params, body: { categories } }).then(onChange));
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
      {set.columns.length > 0 && (
        <details>
          <summary>Columns in exports</summary>
          <p className="hint">Exports hide columns of free text, which may name people. Tick those to keep.</p>
          {set.columns.map(({ name }) => (
            <label key={name} className="setting">
              <input
                type="checkbox"
                onChange={({ target }) => setKept(target.checked ? [...kept, name] : kept.filter((it) => it !== name))}
              />
              Keep {name}
            </label>
          ))}
        </details>
      )}
      <div className="toolbar">
        <button onClick={() => attempt(exportAs('csv', filter))}>Export CSV</button>
        <button onClick={() => attempt(exportAs('xlsx', filter))}>Export Excel</button>
        <button onClick={() => attempt(exportCorrections())}>Export Corrections</button>
        <button
          onClick={() =>
            confirm(`Delete "${set.name}" and all its reviews?`) &&
            attempt(api.call(`DELETE ${SET}`, { params }).then(onDelete))
          }
        >
          Delete this data set
        </button>
      </div>
      {error && <p role="alert">{error}</p>}
    </>
  );
}
