import { keepPreviousData } from '@tanstack/react-query';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import { inIndianTime, POLL_MILLISECONDS } from '../chat/messages';
import { useCall } from '../data/queries';
import { SignOutButton, StaffOnly } from '../shell/key-forms';
import { PAGES } from '../shell/page-table';
import { Empty, ErrorNote, Loading } from '../ui/feedback';
import { Page, Tabs } from '../ui/page';
import { Complaints } from './complaints';
import { Escalation } from './escalation';
import { usePaging } from './paging';

const REASONS = { emergency: 'Emergency', asked: 'Asked for a person', unsure: 'Not understood' };
const COMPLAINTS = 'complaints';

function Desk(): ReactNode {
  const chosen = useParams()['*'] ?? '';
  const { search } = useLocation();
  const navigate = useNavigate();
  const [skip, paging] = usePaging('after');
  // It is asked on both tabs and in the background, since asking tells passengers that somebody is at the desk.
  const { data, error } = useCall(
    'GET /v1/staff/escalations',
    { query: { skip } },
    { refetchInterval: POLL_MILLISECONDS, refetchIntervalInBackground: true, placeholderData: keepPreviousData },
  );
  const isComplaints = chosen === COMPLAINTS;
  const tabs = [
    ['', data ? `Conversations (${data.total})` : 'Conversations'],
    [COMPLAINTS, 'Complaints'],
  ] as const;
  const tools = (
    <>
      <Tabs
        label="View"
        options={tabs}
        chosen={isComplaints ? COMPLAINTS : ''}
        onChoose={(view) => navigate(`/desk/${view}`)}
      />
      <SignOutButton />
    </>
  );
  return (
    <Page {...PAGES.desk} tools={tools} width="wide" fills={!isComplaints}>
      <ErrorNote error={error} />
      {isComplaints ? (
        <Complaints />
      ) : (
        <div className="desk" data-open={!!chosen}>
          <nav className="card waiting" aria-label="Conversations">
            {!data && !error && <Loading />}
            {data?.total === 0 && <p className="loading">Nobody is waiting.</p>}
            {data?.escalations.map(({ reference, reason, since, unanswered, train, coach }) => (
              <Link
                key={reference}
                to={`/desk/${reference}${search}`}
                className={reason}
                aria-current={reference === chosen}
              >
                <span className="row apart">
                  <strong>{REASONS[reason]}</strong>
                  <span className={unanswered ? 'badge amber' : 'badge'}>{unanswered ? 'Waiting' : 'Answered'}</span>
                </span>
                <small>{[reference, train, coach].filter(Boolean).join(' · ')}</small>
                <small>Since {inIndianTime(since)}</small>
              </Link>
            ))}
            {paging(data?.escalations.length ?? 0)}
          </nav>
          {chosen ? (
            <Escalation key={chosen} reference={chosen} />
          ) : (
            <div className="card unchosen">
              <Empty icon={MessagesSquare} title={data?.total ? 'Choose a conversation' : 'All is quiet'}>
                While this page is open, passengers are told that somebody is at the desk.
              </Empty>
            </div>
          )}
        </div>
      )}
    </Page>
  );
}

export function DeskPage(): ReactNode {
  return (
    <StaffOnly title={PAGES.desk.title}>
      <Desk />
    </StaffOnly>
  );
}
