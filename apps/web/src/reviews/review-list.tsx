import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LABELS, Quote, type Filter, type Review } from '@bolchal/review-views';
import { toQuery, SET, useApi, useLoaded, type ReviewSet } from './use-api';

type Props = { set: ReviewSet; filter: Filter; title: string; query?: string; onClose: (isChanged: boolean) => void };

const PAGE = 50;
const REMOVE = 'not an aspect';

function Menu({
  name,
  value,
  values,
  onChange,
}: {
  name: string;
  value: string;
  values: readonly string[];
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <select aria-label={name} value={value} onChange={(event) => onChange(event.target.value)}>
      {[...new Set([...values, value])].map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
}

function Corrections({
  review,
  categories,
  correct,
}: {
  review: Review;
  categories: string[];
  correct: (change: object) => void;
}): ReactNode {
  return (
    <details>
      <summary>
        {review.sentiment} · {review.corrected ? 'corrected' : 'correct'}
      </summary>
      <Menu
        name="Sentiment"
        value={review.sentiment}
        values={LABELS}
        onChange={(sentiment) => correct({ sentiment })}
      />
      {review.aspects.map(({ start, end, category, label }) => {
        const term = review.text.slice(start, end);
        return (
          <div key={start}>
            <Menu
              name={`Category of ${term}`}
              value={category}
              values={categories}
              onChange={(next) => correct({ aspect: { start, category: next } })}
            />
            <Menu
              name={`Opinion of ${term}`}
              value={label}
              values={[...LABELS, REMOVE]}
              onChange={(next) =>
                correct({ aspect: next === REMOVE ? { start, remove: true } : { start, label: next } })
              }
            />
            {term}
          </div>
        );
      })}
    </details>
  );
}

/** The reviews behind a number, or those that a search finds. */
export function ReviewList({ set, filter, title, query, onClose }: Props): ReactNode {
  const api = useApi();
  const dialog = useRef<HTMLDialogElement>(null);
  const [skip, setSkip] = useState(0);
  const [corrected, setCorrected] = useState<Record<number, Review>>({});
  const [failure, setFailure] = useState<string>();
  const [searches, setSearches] = useState(0);
  const { result, error = failure } = useLoaded(
    `GET ${SET}/${query ? 'search' : 'reviews'}`,
    { params: { set: set.id }, query: toQuery({ ...filter, skip, query }) },
    searches,
  );
  const unread = result && 'unread' in result ? result.unread : 0;
  useEffect(() => dialog.current!.showModal(), []);
  useEffect(() => void dialog.current!.scrollTo(0, 0), [skip]);

  const correct = (id: number, change: object): Promise<void> =>
    api.call(`POST ${SET}/reviews/:id`, { params: { set: set.id, id }, body: change }).then(
      (review) => setCorrected((old) => ({ ...old, [id]: review })),
      ({ message }: Error) => setFailure(message),
    );

  return (
    <dialog ref={dialog} aria-label={title} onClose={() => onClose(Object.keys(corrected).length > 0)}>
      <header>
        <strong>{title}</strong>
        <button onClick={() => dialog.current!.close()}>Close</button>
      </header>
      {error && <p role="alert">{error}</p>}
      {!result && !error && <progress aria-label="Loading" />}
      {unread > 0 && (
        <p className="hint">
          {unread.toLocaleString('en-IN')} reviews are still being read for search.{' '}
          <button onClick={() => setSearches(searches + 1)}>Search again</button>
        </p>
      )}
      {result?.total === 0 && <p className="hint">No review matches.</p>}
      {result?.reviews.map((listed) => {
        const review = corrected[listed.id] ?? listed;
        return (
          <Quote key={review.id} review={review} category={filter.category}>
            <Corrections
              review={review}
              categories={[...Object.keys(set.categories), 'other']}
              correct={(change) => correct(review.id, change)}
            />
          </Quote>
        );
      })}
      {!!result?.total && (
        <div className="toolbar">
          {skip > 0 && <button onClick={() => setSkip(skip - PAGE)}>Later</button>}
          <span role="status">
            {Math.min(skip + 1, result.total)}–{skip + result.reviews.length} of {result.total}
          </span>
          {skip + PAGE < result.total && <button onClick={() => setSkip(skip + PAGE)}>Earlier</button>}
        </div>
      )}
    </dialog>
  );
}
