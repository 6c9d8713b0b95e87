import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import type { Reply } from './routes';

/** A message that is still on its way has no time yet. */
export type Message = Omit<Reply<'GET /v1/chat/messages'>['messages'][number], 'at'>;

/** Adds the messages that are not there yet, in their order. */
export function merged(known: readonly Message[], more: readonly Message[]): Message[] {
  const byNumber = new Map([...known, ...more].map((message) => [message.number, message]));
  return [...byNumber.values()].sort((left, right) => left.number - right.number);
}

/** Only the assistant's and the staff's addresses become links: a passenger's stay text. */
function Text({ sender, text }: Message): ReactNode {
  if (sender === 'passenger') return text;
  return text.split(/(https?:\/\/\S+)/).map((part, index) =>
    index % 2 ? (
      <a key={index} href={part} target="_blank" rel="noreferrer">
        {part}
      </a>
    ) : (
      part
    ),
  );
}

type TranscriptProps = { messages: readonly Message[]; reader: Message['sender']; children?: ReactNode };

export function Transcript({ messages, reader, children }: TranscriptProps): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => void log.current!.scrollTo(0, log.current!.scrollHeight), [messages.length, reader]);
  return (
    <div className="transcript" role="log" ref={log} tabIndex={0}>
      {messages.map((message) => (
        <p key={message.number} className={`said ${message.sender} ${message.sender === reader ? 'own' : ''}`}>
          {message.sender !== reader && (reader === 'staff' || message.sender === 'staff') && (
            <small>{message.sender}</small>
          )}
          <Text {...message} />
        </p>
      ))}
      {children}
    </div>
  );
}

type ComposerProps = { label: string; onSend: (text: string) => Promise<boolean>; children?: ReactNode };

/** `onSend` says whether the text went; if not, it stays in the box. */
export function Composer({ label, onSend, children }: ComposerProps): ReactNode {
  const [text, setText] = useState('');
  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    if (!(await onSend(text))) setText((typedSince) => typedSince || text);
  }
  return (
    <form className="composer" onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button>Send</button>
      {children}
    </form>
  );
}
