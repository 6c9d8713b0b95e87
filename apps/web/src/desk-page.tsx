import { useCallback, useRef, useState, type ReactNode } from 'react';
import { call } from './call';
import { Composer, merged, Transcript, type Message } from './transcript';
import { usePolling } from './use-polling';

type Staff = { staffKey: string };

const ESCALATION = '/v1/staff/escalations/:reference';
const REASONS = { emergency: 'Emergency', asked: 'Asked for a person', unsure: 'Not understood' };
const SECONDS_BETWEEN_POLLS = 2;
const TIME = new Intl.DateTimeFormat('en-IN', { dateStyle: 'medium', timeStyle: 'short' });

function Conversation({
  staffKey: key,
  reference,
  onClosed,
}: Staff & { reference: string; onClosed(): void }): ReactNode {
  const params = { reference };
  const known = useRef<Message[]>([]);
  const [sent, setSent] = useState(0);
  const [failure, setFailure] = useState<string>();
  const load = useCallback(async () => {
    const after = known.current.at(-1)?.number ?? 0;
    const {
      slots,
      messages,
      deletedUpTo = 0,
    } = await call(`GET ${ESCALATION}`, { params, query: `after=${after}`, key });
    known.current = merged(known.current, messages).filter(({ number }) => number > deletedUpTo);
    return { slots: Object.entries(slots).map(([name, value]) => `${name} ${value}`), wasDeleted: deletedUpTo > 0 };
    // A new `load` after each answer shows it at once.
  }, [reference, key, sent]);
  const { result, error } = usePolling(load, SECONDS_BETWEEN_POLLS);

  const attempt = (request: Promise<unknown>, then: () => void): Promise<boolean> =>
    request.then(
      () => (setFailure(undefined), then(), true),
      ({ message }: Error) => (setFailure(message), false),
    );
  const answer = (text: string): Promise<boolean> =>
    attempt(call(`POST ${ESCALATION}/messages`, { params, key, body: JSON.stringify({ text }) }), () =>
      setSent(sent + 1),
    );

  return (
    <div className="chat">
      <h2>{[reference, ...(result?.slots ?? [])].join(' · ')}</h2>
      {result?.wasDeleted && <p className="hint">The earlier messages have expired, or the passenger deleted them.</p>}
      <Transcript messages={known.current} reader="staff" />
      {(failure ?? error) && <p role="alert">{failure ?? error?.message}</p>}
      <Composer label="Your answer" onSend={answer} />
      <button className="quiet" onClick={() => attempt(call(`DELETE ${ESCALATION}`, { params, key }), onClosed)}>
        Close, and hand back to the assistant
      </button>
    </div>
  );
}

function Complaints({ staffKey: key }: Staff): ReactNode {
  const load = useCallback(() => call('GET /v1/staff/complaints', { key }), [key]);
  const complaints = usePolling(load, 10 * SECONDS_BETWEEN_POLLS).result?.complaints ?? [];
  return (
    <details hidden={!complaints.length}>
      <summary>The newest complaints ({complaints.length})</summary>
      {complaints.map(({ reference, at, details, train, coach, pnr }) => (
        <p key={reference} className="said">
          <small>{[reference, at.replace('T', ' '), train, coach, pnr].filter(Boolean).join(' · ')}</small>
          {details}
        </p>
      ))}
    </details>
  );
}

function Desk({ staffKey: key }: Staff): ReactNode {
  const [chosen, setChosen] = useState<string>();
  // A new `load` after each choice drops a closed conversation at once.
  const load = useCallback(() => call('GET /v1/staff/escalations', { key }), [key, chosen]);
  const { result, error } = usePolling(load, SECONDS_BETWEEN_POLLS);
  if (!result) return error ? <p role="alert">{error.message}</p> : <p className="hint">Loading…</p>;
  const { total, escalations } = result;
  return (
    <>
      <div className="desk">
        <div className="queue">
          <h2>{total > escalations.length ? `The first ${escalations.length} of ${total} open` : `${total} open`}</h2>
          {escalations.map(({ reference, reason, since, unanswered, train, coach }) => (
            <button
              key={reference}
              className={reason}
              aria-pressed={reference === chosen}
              onClick={() => setChosen(reference)}
            >
              <strong>{REASONS[reason]}</strong> {unanswered ? '' : '· answered'}
              <small>{[reference, train, coach].filter(Boolean).join(' · ')}</small>
              <small>{TIME.format(new Date(since))}</small>
            </button>
          ))}
        </div>
        {chosen ? (
          <Conversation key={chosen} staffKey={key} reference={chosen} onClosed={() => setChosen(undefined)} />
        ) : (
          <p className="hint">
            {total ? 'Choose a conversation.' : 'Nobody is waiting.'} Passengers are told that you are online.
          </p>
        )}
      </div>
      <Complaints staffKey={key} />
    </>
  );
}

export function DeskPage(): ReactNode {
  const [key, setKey] = useState('');
  return (
    <>
      <form className="setting" action={(form) => setKey(String(form.get('key')))}>
        <label htmlFor="staff-key">Staff key</label>
        <input id="staff-key" name="key" type="password" defaultValue={key} />
        <button>Open</button>
      </form>
      {key && <Desk key={key} staffKey={key} />}
    </>
  );
}
