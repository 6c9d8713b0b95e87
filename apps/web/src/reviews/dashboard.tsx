import { counted, type Filter } from '@bolchal/review-views';
import { useEffect, useRef, type ReactNode } from 'react';
import { useAddressParam } from '../data/address';
import { hasCode, inUserWords } from '../data/errors';
import { refresh, useCall } from '../data/queries';
import { ErrorNote, Loading } from '../ui/feedback';
import { Tabs } from '../ui/page';
import { narrowed, useFilter, useOpened } from './address';
import { ComparisonTab } from './comparison-tab';
import { DataTab } from './data-tab';
import { Filters } from './filters';
import { FindingsTab } from './findings-tab';
import { ImportLine } from './imports';
import { LabelsTab } from './labels-tab';
import { ReviewList } from './review-list';
import { isUnderWay, SET, type ReviewSet } from './routes';

const TABS = [
  ['findings', 'Findings'],
  ['compare', 'Compare'],
  ['labels', 'Own labels'],
  ['data', 'Files'],
] as const;
const BUSY_MILLISECONDS = 1000;
const IDLE_MILLISECONDS = 10_000;
const UNREAD_IN_STEP = 5000;

const isBusy = (set?: ReviewSet): boolean => !!set && (set.isUpdating || set.imports.some(isUnderWay));

const explain = (error: Error): string =>
  hasCode(error, 'not_found') ? 'There is no such data set. It may have been deleted.' : inUserWords(error);

/** Reads the numbers again as background work moves on: after each tenth of an import, and at the end. */
function useFollowing({ imports, isUpdating, unread }: ReviewSet): void {
  const steps = imports.map(({ status, progress }) => status + Math.floor(progress * 10));
  const stage = [isUpdating, Math.ceil(unread / UNREAD_IN_STEP), ...steps].join();
  const shown = useRef(stage);
  useEffect(() => {
    if (shown.current !== stage) void refresh(`${SET}/`);
    shown.current = stage;
  }, [stage]);
}

function SetView({ set }: { set: ReviewSet }): ReactNode {
  const [asked, setTab] = useAddressParam('tab', 'findings', { isStep: true });
  const tab = TABS.find(([name]) => name === asked)?.[0] ?? 'findings';
  const [filter] = useFilter();
  const [opened, setOpened] = useOpened();
  useFollowing(set);
  const open = (within: Filter) => (own: Filter, title: string) => setOpened({ filter: narrowed(within, own), title });
  function search(form: FormData): void {
    const query = String(form.get('query'));
    setOpened({ filter, query, title: `Nearest to “${query}”` });
  }
  const undated = { ...filter, from: undefined, to: undefined };
  const imports = set.imports.filter((job, index) => tab === 'data' || index === 0 || isUnderWay(job));

  return (
    <>
      <div className="row apart">
        <Tabs label="Views" options={TABS} chosen={tab} onChoose={setTab} />
        <form
          role="search"
          className="review-search"
          onSubmit={(event) => (event.preventDefault(), search(new FormData(event.currentTarget)))}
        >
          <input
            type="search"
            name="query"
            required
            maxLength={500}
            defaultValue={opened?.query}
            aria-label="Search the reviews"
            placeholder="Search in any script: thanda khana, रिफंड"
          />
          <button>Search</button>
        </form>
      </div>
      {imports.map((job) => (
        <ImportLine key={job.id} set={set.id} job={job} />
      ))}
      {set.isUpdating && !set.imports.some(isUnderWay) && (
        <p role="status" className="notice">
          {set.unread
            ? `Problems are still being found in ${counted(set.unread, 'older review')}. Their trends follow at the end.`
            : 'Bringing the labels and themes up to date…'}
        </p>
      )}
      {tab !== 'labels' && <Filters set={set} hasDates={tab !== 'compare'} />}
      {tab === 'findings' && <FindingsTab set={set.id} filter={filter} open={open(filter)} />}
      {tab === 'compare' && <ComparisonTab set={set.id} filter={undated} open={open(undated)} />}
      {tab === 'labels' && <LabelsTab set={set} open={open({})} />}
      {tab === 'data' && <DataTab set={set} filter={filter} />}
      {opened && <ReviewList key={JSON.stringify(opened)} set={set} {...opened} onClose={() => setOpened()} />}
    </>
  );
}

export function Dashboard({ id }: { id: string }): ReactNode {
  const { data, error, refetch } = useCall(
    `GET ${SET}`,
    { params: { set: id } },
    { refetchInterval: ({ state }) => (isBusy(state.data) ? BUSY_MILLISECONDS : IDLE_MILLISECONDS) },
  );
  return (
    <div className="column">
      <ErrorNote error={error} explain={explain} onRetry={refetch} />
      {data ? <SetView set={data} /> : !error && <Loading />}
    </div>
  );
}
