import { useCallback, useState, type ReactNode } from 'react';
import { FindingsView, Notes, Problems, type Filter } from '@bolchal/review-views';
import { usePolling } from '../use-polling';
import { inPageWords } from './boxes';
import { Filters } from './filters';
import { ReviewList } from './review-list';
import { SetTools } from './set-tools';
import { Upload } from './upload';
import { toQuery, SET, useApi, useLoaded, type Import } from './use-api';

const NO_FINDINGS = { trend: [], products: [], languages: [], aspects: [], alerts: [], topics: [] };

function describeOutcome({ added, ratingOnly, updated, known }: NonNullable<Import['result']>): string {
  const counts = [`${added} added`, ratingOnly && `${ratingOnly} with only a rating`, updated && `${updated} updated`];
  return [...counts.filter(Boolean), `${known} there already`].join(', ');
}

function ImportLine({ file, status, progress, result, error, cancel }: Import & { cancel: () => void }): ReactNode {
  if (status === 'waiting' || status === 'running') {
    return (
      <p className="setting">
        {file} <progress aria-label={`Importing ${file}`} value={progress || undefined} />{' '}
        <button onClick={cancel}>Cancel</button>
      </p>
    );
  }
  return (
    <div className="hint" role={error && 'alert'}>
      {file}: {result ? describeOutcome(result) : inPageWords(error?.message ?? status)}
      <Notes notes={result?.notes?.map(inPageWords)} />
      {result && (
        <Problems
          {...result}
          problems={result.problems.map((each) => ({ ...each, message: inPageWords(each.message) }))}
        />
      )}
    </div>
  );
}

/** A number's own filter, within the page's. */
function narrowed(filter: Filter, own: Filter): Filter {
  const ends = (end: 'from' | 'to'): string[] => [filter[end], own[end]].filter((day) => day !== undefined).sort();
  return { ...filter, ...own, from: ends('from').at(-1), to: ends('to')[0] };
}

export function Dashboard({ id, onDelete }: { id: string; onDelete: () => void }): ReactNode {
  const api = useApi();
  const params = { set: id };
  const [changes, setChanges] = useState(0);
  const changed = (): void => setChanges((count) => count + 1);
  const { result: set, error: lost } = usePolling(
    useCallback(() => api.call(`GET ${SET}`, { params, query: String(changes) }), [api, id, changes]),
    1.5,
  );
  const [filter, setFilter] = useState<Filter>({});
  const [opened, setOpened] = useState<{ filter: Filter; title: string; query?: string }>();

  // The findings follow an import in steps of a tenth.
  const version = [
    changes,
    set?.isUpdating,
    set?.imports.map(({ status, progress }) => status + Math.floor(progress * 10)),
  ].join();
  const usePart = (part: string, wanted = filter) =>
    useLoaded(`GET ${SET}/findings`, { params, query: toQuery({ ...wanted, part }) }, version);
  const parts = [usePart('overview'), usePart('aspects'), usePart('topics')] as const;
  const all = usePart('overview', {}).result;
  const [overview, aspects, topics] = parts;
  const { summary, ...lists } = { ...NO_FINDINGS, ...overview.result, ...aspects.result, ...topics.result };
  const error = lost?.message ?? parts.find((part) => part.error)?.error;

  return (
    <>
      {set?.imports.map((each) => (
        <ImportLine
          key={each.id}
          {...each}
          cancel={() =>
            api.call(`POST ${SET}/imports/:id/cancel`, { params: { ...params, id: each.id } }).then(changed, changed)
          }
        />
      ))}
      {set?.isUpdating && <p className="hint">Applying the new categories…</p>}
      <form
        role="search"
        className="composer"
        action={(form) =>
          setOpened({ filter, query: String(form.get('query')), title: `Nearest to “${form.get('query')}”` })
        }
      >
        <input
          type="search"
          name="query"
          required
          maxLength={500}
          aria-label="Search the reviews"
          placeholder="Search in any script: thanda khana, रिफंड, rude driver"
        />
        <button>Search</button>
      </form>
      <Filters filter={filter} onChange={setFilter} columns={set?.columns ?? []} all={all} />
      {error && <p role="alert">{error}</p>}
      <div aria-busy={parts.some(({ pending }) => pending)}>
        {summary?.reviews === 0 && <p className="hint">No reviews here yet, or none that pass the filters.</p>}
        {summary && summary.reviews > 0 && (
          <FindingsView
            findings={{ summary, ...lists }}
            drill={{ open: (own, title) => setOpened({ filter: narrowed(filter, own), title }) }}
          />
        )}
      </div>
      <Upload
        label="Add another export"
        send={(form) => api.call(`POST ${SET}/imports`, { params, body: form }).then(changed)}
      />
      {set && <SetTools set={set} filter={filter} onChange={changed} onDelete={onDelete} />}
      {set && opened && (
        <ReviewList set={set} {...opened} onClose={(isChanged) => (setOpened(undefined), isChanged && changed())} />
      )}
    </>
  );
}
