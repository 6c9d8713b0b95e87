import type { Filter } from '@bolchal/review-views';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { toggled } from '../data/address';
import { call, callForFile } from '../data/call';
import { queryClient, refresh } from '../data/queries';
import { useStored } from '../data/stored';
import { ConfirmButton } from '../ui/actions';
import { Card } from '../ui/page';
import { DownloadButton } from '../ui/take-away';
import { SET, SETS, type ReviewSet } from './routes';
import { Upload } from './upload';

type Props = { set: ReviewSet; filter: Filter };
type ExportProps = Props & { format: string; className?: string; children: ReactNode };

const useKeptColumns = ({ id }: ReviewSet) => useStored<string[]>(`reviews.kept.${id}`, []);

export function ExportButton({ set, filter, format, ...button }: ExportProps): ReactNode {
  const params = { set: set.id };
  const [keep] = useKeptColumns(set);
  async function content(): Promise<Blob> {
    if (filter.corrected && !(await call(`GET ${SET}/reviews`, { params, query: filter })).total)
      throw new Error('No review has been corrected yet. Open a number to correct its reviews.');
    return callForFile(`GET ${SET}/export`, { params, query: { ...filter, format, keep } });
  }
  return <DownloadButton fileName={`${set.name}.${format}`} content={content} {...button} />;
}

function Exports({ set, filter }: Props): ReactNode {
  const [kept, setKept] = useKeptColumns(set);
  return (
    <Card title="Export">
      <p className="hint">The reviews that pass the filters, with their labels. Personal data is hidden.</p>
      <div className="row">
        <ExportButton set={set} filter={filter} format="csv">
          Export CSV
        </ExportButton>
        <ExportButton set={set} filter={filter} format="xlsx">
          Export Excel
        </ExportButton>
        {/* Corrections are for training, so the page's filter does not narrow them. */}
        <ExportButton set={set} filter={{ corrected: true }} format="jsonl">
          Export Corrections
        </ExportButton>
      </div>
      {set.columns.length > 0 && (
        <>
          <p className="hint">Columns of free text may name people, and are hidden too. Tick those to keep.</p>
          <div className="row">
            {set.columns.map(({ name }) => (
              <label key={name} className="chip">
                <input type="checkbox" checked={kept.includes(name)} onChange={() => setKept(toggled(kept, name))} />
                Keep {name}
              </label>
            ))}
          </div>
        </>
      )}
    </Card>
  );
}

export function DataTab({ set, filter }: Props): ReactNode {
  const navigate = useNavigate();
  const params = { set: set.id };
  async function remove(): Promise<void> {
    await call(`DELETE ${SET}`, { params });
    await queryClient.refetchQueries({ queryKey: [`GET ${SETS}`] });
    await navigate('/reviews', { replace: true });
  }
  const add = (form: FormData): Promise<void> =>
    call(`POST ${SET}/imports`, { params, body: form }).then(() => refresh(SETS));
  return (
    <div className="grid review-halves">
      <Upload title="Add another export" send={add} />
      <div className="column">
        <Exports set={set} filter={filter} />
        <div className="row">
          <ConfirmButton
            icon={Trash2}
            question={`Delete “${set.name}”?`}
            consequence="All its reviews and corrections go for good."
            yes="Delete"
            action={remove}
          >
            Delete this data set
          </ConfirmButton>
        </div>
      </div>
    </div>
  );
}
