import { useEffect, useState, type ReactNode } from 'react';
import { call, routeUrl } from './call';
import { RecordButton } from './record-button';
import type { Reply } from './routes';
import { Composer, merged, Transcript, type Message } from './transcript';

type Page = Omit<Reply<'GET /v1/chat/messages'>, 'messages'> & { messages: Message[] };

const STORED_AS = 'bolchal.conversation';
const EXAMPLES = ['kal Delhi se Lucknow ka ticket chahiye', 'मुंबई राजधानी अभी कहाँ है?', 'How much luggage can I take?'];
const EMPTY: Page = { messages: [], buttons: EXAMPLES.map((title) => ({ title, payload: title })) };

/** The conversation from the message `after` on, however many pages that takes. */
async function readFrom(conversation: string, after: number): Promise<Page> {
  const page = await call('GET /v1/chat/messages', {
    query: new URLSearchParams({ conversation, after: String(after) }),
  });
  const last = page.messages.at(-1);
  if (!last) return page;
  const rest = await readFrom(conversation, last.number);
  return { ...rest, messages: [...page.messages, ...rest.messages] };
}

export function ChatPage(): ReactNode {
  // The session is also the only key to its bookings, so it is kept when the conversation is deleted.
  const [conversation, setConversation] = useState(localStorage.getItem(STORED_AS) ?? undefined);
  const [page, setPage] = useState(EMPTY);
  const [sending, setSending] = useState<string>();
  const [error, setError] = useState<string>();
  const add = (more: Partial<Page>): void =>
    setPage((old) => ({ ...old, ...more, messages: merged(old.messages, more.messages ?? []) }));

  function fail({ message, cause }: Error): void {
    if (cause !== 'unauthorized') return setError(message);
    localStorage.removeItem(STORED_AS);
    setConversation(undefined);
    setPage(EMPTY);
  }

  useEffect(() => {
    if (conversation) readFrom(conversation, 0).then((stored) => stored.messages.length && add(stored), fail);
  }, [conversation]);

  useEffect(() => {
    if (!conversation || !page.reference) return;
    const events = new EventSource(routeUrl('GET /v1/chat/events', { query: new URLSearchParams({ conversation }) }));
    events.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      if (message.sender === 'staff') add({ messages: [message] });
    };
    return () => events.close();
  }, [conversation, page.reference]);

  // Another tab may have moved on, and a yes here must not confirm what only that tab shows.
  const seen = page.messages.findLast(({ sender }) => sender !== 'staff')?.number ?? 0;

  function send(text: string, shown = text): Promise<boolean> {
    return post('POST /v1/chat', JSON.stringify({ text, conversation, seen }), shown);
  }

  function sendVoice(recording: File): void {
    const form = new FormData();
    if (conversation) form.set('conversation', conversation);
    form.set('seen', String(seen));
    form.set('file', recording);
    void post('POST /v1/chat/voice', form, '🎤 …');
  }

  async function post(
    name: 'POST /v1/chat' | 'POST /v1/chat/voice',
    body: string | FormData,
    shown: string,
  ): Promise<boolean> {
    if (sending) return false;
    setSending(shown);
    setError(undefined);
    try {
      const reply = await call(name, { body });
      localStorage.setItem(STORED_AS, reply.conversation);
      setConversation(reply.conversation);
      await readFrom(reply.conversation, seen).then((more) => add({ reference: undefined, ...more }), fail);
      return true;
    } catch (error) {
      fail(error as Error);
      return false;
    } finally {
      setSending(undefined);
    }
  }

  async function forget(): Promise<void> {
    await call('DELETE /v1/chat', { query: new URLSearchParams({ conversation: conversation! }) }).then(
      () => setPage(EMPTY),
      fail,
    );
  }

  const pending: Message[] = sending ? [{ number: Infinity, sender: 'passenger', text: sending }] : [];
  return (
    <div className="chat">
      <Transcript messages={[...page.messages, ...pending]} reader="passenger">
        {!page.messages.length && !sending && (
          <p className="hint">Ask about trains, tickets or food, in हिंदी, Hinglish or English.</p>
        )}
        <div className="choices">
          {(sending ? [] : page.buttons).map(({ title, payload }) => (
            <button key={payload} onClick={() => send(payload, title)}>
              {title}
            </button>
          ))}
        </div>
      </Transcript>
      {error && <p role="alert">{error}</p>}
      <Composer label="Your message" onSend={send}>
        <RecordButton label="Speak" mostSeconds={55} onRecorded={sendVoice} onError={setError} />
      </Composer>
      <button className="quiet" hidden={!page.messages.length} onClick={forget}>
        Delete this conversation
      </button>
    </div>
  );
}
