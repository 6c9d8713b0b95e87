import { FindingsView, type Filter } from '@bolchal/review-views';
import { keepPreviousData } from '@tanstack/react-query';
import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../data/queries';
import { Empty, ErrorNote, Loading } from '../ui/feedback';
import { SET } from './routes';

export type TabProps = { set: string; filter: Filter; open: (filter: Filter, title: string) => void };

const NOTHING_YET = {
  ...{ trend: [], products: [], languages: [], problems: [], requests: null },
  ...{ places: [], topics: [], praise: [], aspects: [], alerts: [] },
};

/** The last answer stays while the next is on its way. */
export function usePart(set: string, part: string, filter: Filter = {}) {
  const asked = { params: { set }, query: { ...filter, part } };
  return useCall(`GET ${SET}/findings`, asked, { placeholderData: keepPreviousData });
}

export function FindingsTab({ set, filter, open }: TabProps): ReactNode {
  const parts = [
    usePart(set, 'overview', filter),
    usePart(set, 'problems', filter),
    usePart(set, 'aspects', filter),
    usePart(set, 'topics', filter),
    usePart(set, 'places', filter),
  ];
  const failed = parts.find(({ error }) => error);
  const summary = parts[0]!.data?.summary;
  const findings = Object.assign({}, NOTHING_YET, ...parts.map(({ data }) => data));
  if (failed) return <ErrorNote error={failed.error} onRetry={failed.refetch} />;
  if (!summary) return <Loading />;
  if (!summary.reviews) {
    return (
      <Empty icon={MessageSquareText} title="No reviews">
        There are none here yet, or none that pass the filters.
      </Empty>
    );
  }
  return (
    <div className="review-findings" aria-busy={parts.some((part) => part.isPlaceholderData)}>
      <FindingsView findings={findings} drill={{ open }} />
    </div>
  );
}
