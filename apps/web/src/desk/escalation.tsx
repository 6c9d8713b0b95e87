import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { Composer, PendingMessage } from '../chat/composer';
import { LABELS } from '../chat/labels';
import { asTranscript, POLL_MILLISECONDS, readOn, spoken } from '../chat/messages';
import { Transcript } from '../chat/transcript';
import { useOutbox } from '../chat/use-outbox';
import { call } from '../data/call';
import { hasCode } from '../data/errors';
import { queryClient } from '../data/queries';
import type { Reply } from '../routes';
import { ConfirmButton } from '../ui/actions';
import { ErrorNote } from '../ui/feedback';
import { DownloadButton } from '../ui/take-away';

const ONE = '/v1/staff/escalations/:reference';
const STAFF_LABELS = { ...LABELS.english, box: 'Your answer' };

export function Escalation({ reference }: { reference: string }): ReactNode {
  const params = { reference };
  const navigate = useNavigate();
  const { data, error } = useQuery({
    queryKey: [`GET ${ONE}`, reference],
    queryFn({ queryKey, signal }) {
      const known = queryClient.getQueryData<Reply<`GET ${typeof ONE}`>>(queryKey)?.messages ?? [];
      return readOn(known, (after) => call(`GET ${ONE}`, { params, query: { after }, signal }));
    },
    refetchInterval: POLL_MILLISECONDS,
  });
  const { messages: all = [], slots = {}, deletedUpTo = 0 } = data ?? {};
  const messages = spoken(all).filter(({ number }) => number > deletedUpTo);
  const outbox = useOutbox({
    name: `desk.${reference}`,
    sender: 'staff',
    messages: all,
    refreshes: '/v1/staff/escalations',
    deliver: ({ id, text }) => call(`POST ${ONE}/messages`, { params, body: { id, text } }),
  });

  async function close(): Promise<void> {
    await call(`DELETE ${ONE}`, { params }).catch((failure: Error) => {
      if (!hasCode(failure, 'not_found')) throw failure;
    });
    await navigate('/desk', { replace: true });
  }

  return (
    <section className="card conversation" aria-label="Conversation">
      <header>
        <div className="row">
          <Link to="/desk" className="button ghost icon back" aria-label="All conversations">
            <ArrowLeft />
          </Link>
          <h2>{reference}</h2>
          {Object.entries(slots).map(([name, value]) => (
            <span key={name} className="badge">
              {name} {String(value)}
            </span>
          ))}
        </div>
        <div className="row">
          <DownloadButton className="small" fileName={`${reference}.txt`} content={() => asTranscript(messages)} />
          <ConfirmButton
            className="small"
            icon={CheckCheck}
            question="Close this conversation?"
            consequence="The passenger is told, and the assistant takes over again. You cannot reopen it."
            yes="Close it"
            action={close}
            refreshes="GET /v1/staff/escalations"
          >
            Close and hand back
          </ConfirmButton>
        </div>
      </header>
      {deletedUpTo > 0 && <p className="notice">The earlier messages have expired, or the passenger deleted them.</p>}
      <Transcript messages={messages} reader="staff" labels={STAFF_LABELS}>
        {outbox.unsent && <PendingMessage text={outbox.unsent.shown} />}
      </Transcript>
      <ErrorNote error={error} />
      <Composer outbox={outbox} labels={STAFF_LABELS} />
    </section>
  );
}
