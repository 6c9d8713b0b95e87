import { count, counted, Quote, type Review } from '@bolchal/review-views';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '../data/call';
import { useCall } from '../data/queries';
import { ErrorNote, Loading } from '../ui/feedback';
import { Modal } from '../ui/modal';
import { CopyButton } from '../ui/take-away';
import type { Opened } from './address';
import { Corrections } from './corrections';
import { ExportButton } from './data-tab';
import { SET, type ReviewSet } from './routes';

type Props = Opened & { set: ReviewSet };

const PAGE = 50;
// A corrected review keeps its place, though it may have left the filter. So a list is read once.
const READ_ONCE = { staleTime: Infinity, gcTime: 0 };

function Listed({ set, filter, listed }: Pick<Props, 'set' | 'filter'> & { listed: Review }): ReactNode {
  const [review, setReview] = useState(listed);
  const [isCorrecting, setCorrecting] = useState(false);
  return (
    <article>
      <Quote review={review} about={filter}>
        <span>
          {review.sentiment}
          {review.corrected && ', corrected'}
        </span>
        <button
          type="button"
          className="ghost small"
          aria-expanded={isCorrecting}
          onClick={() => setCorrecting(!isCorrecting)}
        >
          <Pencil /> Correct
        </button>
      </Quote>
      {isCorrecting && <Corrections set={set} review={review} onChange={setReview} />}
    </article>
  );
}

function Reviews({ reviews, ...shared }: Pick<Props, 'set' | 'filter'> & { reviews: readonly Review[] }): ReactNode {
  if (!reviews.length) return <p className="hint">No review matches.</p>;
  return reviews.map((review) => <Listed key={review.id} listed={review} {...shared} />);
}

function CopyReviews({ reviews }: { reviews: readonly Review[] }): ReactNode {
  return <CopyButton className="small" text={() => reviews.map(({ text }) => text).join('\n\n')} />;
}

function Found({ set, filter, query }: Props): ReactNode {
  const asked = { params: { set: set.id }, query: { ...filter, query } };
  const { data, error, refetch } = useCall(`GET ${SET}/search`, asked, READ_ONCE);
  if (!data) return error ? <ErrorNote error={error} onRetry={refetch} /> : <Loading />;
  return (
    <>
      <div className="row apart">
        <span role="status">{counted(data.total, 'review')}</span>
        <CopyReviews reviews={data.reviews} />
      </div>
      {data.unread > 0 && (
        <p className="notice">
          <span>{counted(data.unread, 'review')} still to be read for search.</span>
          <button type="button" className="small" onClick={() => refetch()}>
            Search again
          </button>
        </p>
      )}
      <Reviews set={set} filter={filter} reviews={data.reviews} />
    </>
  );
}

function Passing({ set, filter }: Props): ReactNode {
  const params = { set: set.id };
  const total = useCall(`GET ${SET}/reviews`, { params, query: filter }).data?.total;
  const { data, error, hasNextPage, fetchNextPage, isFetching, refetch } = useInfiniteQuery({
    queryKey: ['review list', set.id, filter],
    queryFn: ({ pageParam: after, signal }) =>
      call(`GET ${SET}/reviews`, { params, query: { ...filter, after }, signal }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ reviews }) => reviews[PAGE - 1]?.id,
    ...READ_ONCE,
  });
  if (!data) return error ? <ErrorNote error={error} onRetry={refetch} /> : <Loading />;
  const reviews = data.pages.flatMap((page) => page.reviews);
  return (
    <>
      <div className="row apart">
        <span role="status">{counted(total ?? data.pages[0]!.total, 'review')}</span>
        <div className="row">
          <CopyReviews reviews={reviews} />
          <ExportButton className="small" set={set} filter={filter} format="csv">
            Download all
          </ExportButton>
        </div>
      </div>
      <Reviews set={set} filter={filter} reviews={reviews} />
      <ErrorNote error={error} />
      {hasNextPage && (
        <button type="button" aria-busy={isFetching} onClick={() => fetchNextPage({ cancelRefetch: false })}>
          Show more ({count(reviews.length)} so far)
        </button>
      )}
    </>
  );
}

export function ReviewList({ onClose, ...props }: Props & { onClose: () => void }): ReactNode {
  return (
    <Modal title={props.title} onClose={onClose}>
      <div className="review-list">{props.query ? <Found {...props} /> : <Passing {...props} />}</div>
    </Modal>
  );
}
