import { ArrowRight, ChevronRight, Ticket, TrainFront } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../ui/take-away';
import type { Labels } from './labels';
import type { Message } from './messages';

type Part = NonNullable<Message['parts']>[number];
/** `onPick` is given only for the last reply's cards, since an older one's choice is no longer asked for. */
type Props<Kind = Part['kind']> = {
  part: Extract<Part, { kind: Kind }>;
  labels: Labels;
  onPick?: (payload: string, title: string) => void;
};

const rupees = (amount: number): string => `₹${amount.toLocaleString('en-IN')}`;

/** Only the assistant's and the staff's addresses become links: a passenger's stay text. */
export function withLinks(text: string): ReactNode {
  return text.split(/(https?:\/\/\S*[\w/])/).map((part, index) =>
    index % 2 ? (
      <a key={index} href={part} target="_blank" rel="noreferrer">
        {part}
      </a>
    ) : (
      part
    ),
  );
}

function TrainCard({ part, onPick }: Props<'train'>): ReactNode {
  const { number, name, origin, destination, departs, arrives, days, detail, payload } = part;
  const content = (
    <>
      <span className="card-title">
        <TrainFront /> <strong>{number}</strong> <span>{name}</span> {payload && onPick && <ChevronRight />}
      </span>
      <span className="journey">
        <span>
          <strong>{departs}</strong> {origin}
        </span>
        <span className="track" />
        <span>
          <strong>{arrives}</strong>
          {days > 0 && <sup>+{days}</sup>} {destination}
        </span>
      </span>
      {detail && <small>{detail}</small>}
    </>
  );
  if (!payload || !onPick) return <div className="reply-card train">{content}</div>;
  return (
    <button
      className="reply-card train"
      onClick={({ detail: clicks }) => clicks < 2 && onPick(payload, `${number} ${name}`)}
    >
      {content}
    </button>
  );
}

function TicketCard({ part, labels, onPick }: Props<'ticket'>): ReactNode {
  const { pnr, train, origin, destination, departure, total, cancelled, places, payload } = part;
  return (
    <div className="reply-card ticket">
      <span className="card-title">
        <Ticket /> <strong>PNR {pnr}</strong> <span />
        {cancelled ? (
          <span className="badge red">{labels.cancelled}</span>
        ) : (
          <span className="badge green">{part.class}</span>
        )}
      </span>
      <strong>
        {origin} <ArrowRight /> {destination}
      </strong>
      <small>
        {train} · {departure}
      </small>
      <ul>
        {places.map((place, index) => (
          <li key={index}>{place}</li>
        ))}
      </ul>
      <span className="row apart">
        <span>
          {labels.total} <strong>{rupees(total)}</strong>
        </span>
        <span className="row">
          <CopyButton className="small" text={part.text} copiedLabel={labels.copied}>
            {labels.copy}
          </CopyButton>
          {payload && onPick && (
            <button className="small primary" onClick={({ detail }) => detail < 2 && onPick(payload, `PNR ${pnr}`)}>
              {labels.choose}
            </button>
          )}
        </span>
      </span>
    </div>
  );
}

/** Its text stays, since only that says which ticket and which travellers it is for. */
function RefundCard({ part: { text, refund, charge, isPaid }, labels }: Props<'refund'>): ReactNode {
  return (
    <div className="reply-card refund">
      <p>{text}</p>
      <span className="row apart">
        {isPaid ? labels.refund : labels.refundIfCancelled} <strong className="verdict green">{rupees(refund)}</strong>
      </span>
      <small className="row apart">
        {labels.charge} <span>{rupees(charge)}</span>
      </small>
    </div>
  );
}

export function ReplyPart({ part, ...rest }: { part: Part } & Omit<Props, 'part'>): ReactNode {
  if (part.kind === 'train') return <TrainCard part={part} {...rest} />;
  if (part.kind === 'ticket') return <TicketCard part={part} {...rest} />;
  if (part.kind === 'refund') return <RefundCard part={part} {...rest} />;
  return <p className={part.kind === 'note' ? 'hint' : undefined}>{withLinks(part.text)}</p>;
}
