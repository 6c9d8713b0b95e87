import { Check, Inbox, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { inIndianTime } from '../chat/messages';
import { useCall } from '../data/queries';
import { ActionButton, UndoNote } from '../ui/actions';
import { Empty, ErrorNote, Loading } from '../ui/feedback';
import { Tabs } from '../ui/page';
import { CopyButton } from '../ui/take-away';
import { titled } from '../ui/wording';
import {
  changeComplaint,
  CHOICES,
  ComplaintForm,
  COMPLAINTS,
  settings,
  type Changes,
  type Complaint,
} from './complaint-form';
import { usePaging } from './paging';

const POLL_MILLISECONDS = 10_000;
const TONES = { urgent: 'red', high: 'amber', normal: 'blue', low: 'grey' };
const STATUSES = CHOICES.status.map((status) => [status, titled(status)] as const);

function describe({ reference, at, train, coach, seat, station, pnr, phone }: Complaint): string {
  const facts = Object.entries({ train, coach, seat, station, PNR: pnr, phone }).filter(([, value]) => value);
  return [reference, inIndianTime(at), ...facts.map((fact) => fact.join(' '))].join(' · ');
}

export function Complaints(): ReactNode {
  const [params, setParams] = useSearchParams();
  const status = CHOICES.status.find((each) => each === params.get('status')) ?? 'open';
  const [skip, paging] = usePaging('skip');
  const { data, error } = useCall(
    `GET ${COMPLAINTS}`,
    { query: { order: 'priority', status, skip } },
    { refetchInterval: POLL_MILLISECONDS },
  );
  const [edited, setEdited] = useState<Complaint>();
  const [last, setLast] = useState<{ reference: string; said: string; before: Changes }>();

  async function change(complaint: Complaint, changes: Changes): Promise<void> {
    const { reference } = complaint;
    await changeComplaint(reference, changes);
    const before = Object.fromEntries(Object.entries(settings(complaint)).filter(([name]) => name in changes));
    setLast({ reference, before, said: `${reference} was ${changes.status === 'resolved' ? 'resolved' : 'updated'}.` });
  }

  function row(complaint: Complaint): ReactNode {
    const { priority, category, remark } = settings(complaint);
    return (
      <li key={complaint.reference}>
        <div className="row">
          <span className={`badge ${TONES[priority]}`}>{titled(priority)}</span>
          <strong>{titled(category)}</strong>
        </div>
        <div>
          <p dir="auto">{complaint.details}</p>
          {remark && <p className="hint">Our remark: {remark}</p>}
          <small className="hint">{describe(complaint)}</small>
        </div>
        <div className="row end">
          <CopyButton className="small ghost" text={`${describe(complaint)}\n${complaint.details}`} />
          <button className="small" onClick={() => setEdited(complaint)}>
            <Pencil /> Update
          </button>
          {status !== 'resolved' && (
            <ActionButton
              className="small"
              icon={Check}
              action={() => change(complaint, { status: 'resolved' })}
              refreshes={COMPLAINTS}
            >
              Resolve
            </ActionButton>
          )}
        </div>
      </li>
    );
  }

  return (
    <section className="card" aria-label="Complaints">
      <header>
        <h2>Complaints, the most urgent first</h2>
        <Tabs
          label="Status"
          options={STATUSES}
          chosen={status}
          onChoose={(next) => setParams({ status: next }, { replace: true })}
        />
      </header>
      <ErrorNote error={error} />
      {!data && !error && <Loading />}
      {data?.complaints.length === 0 && (
        <Empty icon={Inbox} title={`No complaint is ${titled(status).toLowerCase()}`} />
      )}
      <ul className="complaints">{data?.complaints.map(row)}</ul>
      {paging(data?.complaints.length ?? 0)}
      {last && (
        <div className="last-step">
          <UndoNote
            key={last.reference}
            undo={() => changeComplaint(last.reference, last.before).then(() => setLast(undefined))}
            refreshes={COMPLAINTS}
          >
            {last.said}
          </UndoNote>
        </div>
      )}
      {edited && (
        <ComplaintForm
          complaint={edited}
          onSave={(changes) => change(edited, changes)}
          onClose={() => setEdited(undefined)}
        />
      )}
    </section>
  );
}
