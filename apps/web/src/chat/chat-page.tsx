import { Headset, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call, randomId, toForm } from '../data/call';
import { hasCode } from '../data/errors';
import { refresh, useAction } from '../data/queries';
import { ConfirmButton } from '../ui/actions';
import { ErrorNote, Spinner } from '../ui/feedback';
import { Page } from '../ui/page';
import { RecordButton } from '../ui/record-button';
import { DownloadButton } from '../ui/take-away';
import { Composer, explainFailure, PendingMessage } from './composer';
import { LABELS } from './labels';
import { asTranscript, spoken } from './messages';
import { Transcript } from './transcript';
import { findSession, MESSAGES, useConversation } from './use-conversation';
import { useOutbox } from './use-outbox';

type VoiceNote = { readonly id: string; readonly seen: string; readonly file: File };

const EXAMPLES = ['kal Delhi se Lucknow ka ticket chahiye', 'मुंबई राजधानी अभी कहाँ है?', 'How much luggage can I take?'];
const LONGEST_VOICE_NOTE_SECONDS = 55;

export function ChatPage(): ReactNode {
  const { data, error } = useConversation();
  const { messages: all = [], buttons = [], reference, language = 'english' } = data ?? {};
  const messages = spoken(all);
  const labels = LABELS[language];
  const explain = (failure: Error): string => explainFailure(failure, labels);
  const outbox = useOutbox({
    name: 'chat',
    sender: 'passenger',
    messages: all,
    refreshes: MESSAGES,
    deliver: async ({ id, text, seen }) =>
      call('POST /v1/chat', { body: { id, text, seen, conversation: await findSession() } }),
  });

  const [voiceNote, setVoiceNote] = useState<VoiceNote>();
  const [microphoneError, setMicrophoneError] = useState<Error | null>(null);
  const speaking = useAction(async (note: VoiceNote) => {
    setVoiceNote(note);
    await call('POST /v1/chat/voice', { body: toForm({ conversation: await findSession(), ...note }) });
    await refresh(MESSAGES);
  }, MESSAGES);
  const speak = (file: File): unknown => speaking.run({ id: randomId(), seen: String(all.at(-1)?.number ?? 0), file });
  // Only its reply may have been lost.
  const wasHeard = all.some(({ number, sender }) => sender === 'passenger' && number > Number(voiceNote?.seen));
  const isUnheard = hasCode(speaking.error, 'invalid_input');

  const isWaiting = outbox.isSending || speaking.isPending;
  const onCards = messages.at(-1)?.parts?.map((part) => 'payload' in part && part.payload) ?? [];
  const offered =
    buttons.length || messages.length > 1 || !data ? buttons : EXAMPLES.map((title) => ({ title, payload: title }));
  const tools = messages.length > 1 && (
    <>
      <DownloadButton
        className="ghost icon"
        aria-label={labels.download}
        title={labels.download}
        fileName="conversation.txt"
        content={() => asTranscript(messages)}
      >
        {null}
      </DownloadButton>
      <ConfirmButton
        className="ghost icon"
        icon={Trash2}
        aria-label={labels.delete}
        title={labels.delete}
        question={labels.deleteQuestion}
        consequence={labels.deleteConsequence}
        yes={labels.yes}
        no={labels.no}
        explain={() => labels.failed}
        action={async () => call('DELETE /v1/chat', { query: { conversation: await findSession() } })}
        refreshes={MESSAGES}
      />
    </>
  );
  return (
    <Page title={labels.title} about={labels.about} lang={labels.code} tools={tools} width="narrow" fills>
      <div className="card conversation">
        {reference && (
          <p className="notice blue">
            <Headset />{' '}
            <span>
              {labels.withStaff}: <strong>{reference}</strong>
            </span>
          </p>
        )}
        <Transcript messages={messages} reader="passenger" labels={labels} onPick={outbox.send}>
          {outbox.unsent && <PendingMessage text={outbox.unsent.shown} />}
          {speaking.isPending && <PendingMessage text={labels.voiceNote} />}
          {(isWaiting || (!data && !error)) && <Spinner />}
          <div className="row" hidden={!!outbox.unsent || speaking.isPending}>
            {offered
              .filter(({ payload }) => !onCards.includes(payload))
              .map(({ title, payload }) => (
                <button
                  key={payload}
                  className="chip"
                  onClick={({ detail }) => detail < 2 && outbox.send(payload, title)}
                >
                  {title}
                </button>
              ))}
          </div>
        </Transcript>
        <ErrorNote
          error={error}
          explain={() => labels.failed}
          onRetry={() => refresh(MESSAGES)}
          retryLabel={labels.retry}
        />
        <ErrorNote error={microphoneError} />
        <ErrorNote
          error={wasHeard ? null : speaking.error}
          explain={isUnheard ? () => labels.unheard : explain}
          onRetry={isUnheard ? undefined : () => speaking.run(voiceNote!)}
          retryLabel={labels.retry}
        />
        <Composer outbox={{ ...outbox, send: (text) => (speaking.reset(), outbox.send(text)) }} labels={labels}>
          <RecordButton
            words={labels}
            isIconOnly
            mostSeconds={LONGEST_VOICE_NOTE_SECONDS}
            onRecorded={speak}
            onError={setMicrophoneError}
          />
        </Composer>
      </div>
    </Page>
  );
}
