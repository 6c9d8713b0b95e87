import { ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Harm } from '@bolchal/nlp';
import { call, callForFile } from '../data/call';
import { hasCode } from '../data/errors';
import { refresh, useAction, useCall } from '../data/queries';
import { useStored } from '../data/stored';
import { SignOutButton, StaffOnly } from '../shell/key-forms';
import { PAGES } from '../shell/page-table';
import { UndoNote } from '../ui/actions';
import { Empty, ErrorNote, Loading } from '../ui/feedback';
import { Page } from '../ui/page';
import { DownloadButton } from '../ui/take-away';
import { PostCard, type Step } from './post-card';

type Done = { readonly reference: string; readonly hold: string; readonly step: Step };

const BASE = '/v1/staff/moderation';
const POST = `${BASE}/posts/:reference`;
const NEXT = `POST ${BASE}/next`;
const LOOK_MILLISECONDS = 2000;
// Asking again keeps the post from the other moderators.
const KEEP_MILLISECONDS = 30_000;
const PAST_TENSE = { allow: 'allowed', block: 'blocked', skip: 'skipped' };

function LastStep({ done: { reference, hold, step }, onUndone }: { done: Done; onUndone(): void }): ReactNode {
  const said = `You ${PAST_TENSE[step]} ${reference}.`;
  if (step === 'skip')
    return (
      <p role="status" className="notice">
        {said}
      </p>
    );
  const undo = (): Promise<void> => call(`POST ${POST}/undo`, { params: { reference }, body: { hold } }).then(onUndone);
  return (
    <UndoNote undo={undo} refreshes={NEXT}>
      {said}
    </UndoNote>
  );
}

function Queue({ moderator }: { moderator: string }): ReactNode {
  const next = useCall(
    NEXT,
    { body: { moderator } },
    {
      refetchInterval: ({ state }) => (state.data?.post ? KEEP_MILLISECONDS : LOOK_MILLISECONDS),
      refetchIntervalInBackground: true,
      gcTime: 0,
    },
  );
  const { post, hold, transliteration, waiting } = next.data ?? {};
  const [done, setDone] = useStored<Done | undefined>('moderate.done', undefined);
  const [triedHold, setTriedHold] = useState<string>();
  const deciding = useAction(async ({ step, harms }: { step: Step; harms: Harm[] }) => {
    const { reference } = post!;
    setTriedHold(hold);
    const body = { hold, moderator, action: step, harms };
    await call(`POST ${POST}/${step === 'skip' ? step : 'decision'}`, { params: { reference }, body });
    setDone({ reference, hold: hold!, step });
    await refresh(NEXT);
  }, NEXT);

  const lastStep = done && <LastStep key={done.hold} done={done} onUndone={() => setDone(undefined)} />;
  const tools = (
    <>
      <DownloadButton
        fileName="decisions.csv"
        content={() => callForFile(`GET ${BASE}/export`, { query: { format: 'csv' } })}
      >
        Export decisions
      </DownloadButton>
      <SignOutButton />
    </>
  );
  return (
    <Page
      title={PAGES.moderate.title}
      about={`Signed in as ${moderator}. ${waiting ? `${waiting} in the queue.` : ''}`}
      tools={tools}
    >
      <ErrorNote error={next.error ?? (hasCode(deciding.error, 'conflict') ? deciding.error : null)} />
      {next.isPending && <Loading />}
      {post && (
        <PostCard
          key={hold}
          post={post}
          transliteration={transliteration}
          isBusy={deciding.isPending}
          error={triedHold === hold && !hasCode(deciding.error, 'conflict') ? deciding.error : null}
          onStep={(step, harms) => deciding.run({ step, harms })}
        >
          {lastStep}
        </PostCard>
      )}
      {next.data && !post && (
        <div className="card">
          <Empty icon={ShieldCheck} title="Nothing waits for you">
            A new post will appear here by itself.
          </Empty>
        </div>
      )}
      {!post && lastStep}
    </Page>
  );
}

export function QueuePage(): ReactNode {
  const name = useStored('moderate.name', '');
  return (
    <StaffOnly title={PAGES.moderate.title} name={name}>
      <Queue moderator={name[0]} />
    </StaffOnly>
  );
}
