import { useEffect, useState, type ReactNode } from 'react';
import type { Harm } from '@bolchal/nlp';
import { call, download, request } from '../call';
import type { Reply, RouteName } from '../routes';
import { PostCard, type Step } from './post-card';

type Moderator = { name: string; staffKey: string };
type Next = Reply<`POST ${typeof BASE}/next`>;

const BASE = '/v1/staff/moderation';
const SECONDS_BETWEEN_LOOKS = 2;
const SECONDS_BETWEEN_KEEPS = 30;

function Queue({ name: moderator, staffKey: key }: Moderator): ReactNode {
  const [next, setNext] = useState<Next>();
  const [error, setError] = useState<string>();
  const [last, setLast] = useState('');
  const [isBusy, setBusy] = useState(false);
  const { post, hold } = next ?? {};
  const send = <Name extends RouteName>(name: Name, body: object): Promise<Reply<Name>> =>
    call(name, { params: post && { reference: post.reference }, key, body: JSON.stringify(body) });

  async function take(): Promise<void> {
    await send(`POST ${BASE}/next`, { moderator }).then(
      (found) => (setNext(found), setError(undefined)),
      ({ message }: Error) => (setNext({ waiting: 0 }), setError(message)),
    );
  }
  // With no post it looks for one; with one, it keeps it from the others for as long as the page is open.
  useEffect(() => {
    if (!post) {
      const timer = setTimeout(take, next ? SECONDS_BETWEEN_LOOKS * 1000 : 0);
      return () => clearTimeout(timer);
    }
    const timer = setInterval(
      () => send(`POST ${BASE}/posts/:reference/keep`, { hold }).catch(() => {}),
      SECONDS_BETWEEN_KEEPS * 1000,
    );
    return () => clearInterval(timer);
  }, [next]);

  async function onStep(step: Step, harms: Harm[]): Promise<void> {
    setBusy(true);
    try {
      await send(`POST ${BASE}/posts/:reference/${step === 'skip' ? step : 'decision'}`, {
        hold,
        moderator,
        action: step,
        harms,
      });
      setLast(`${post!.reference} ${{ allow: 'allowed', block: 'blocked', skip: 'skipped' }[step]}.`);
      await take();
    } catch (failure) {
      // After any other failure the post stays, to be decided again.
      if ((failure as Error).cause === 'conflict') await take();
      setError((failure as Error).message);
    }
    setBusy(false);
  }

  if (!next) return <p className="hint">Loading…</p>;
  return (
    <>
      {error && <p role="alert">{error}</p>}
      <p role="status" className="hint">
        {last}{' '}
        {post
          ? `${next.waiting} in the queue.`
          : !error && 'Nothing waits for you. A new post will appear here by itself.'}
      </p>
      {post && (
        <PostCard key={hold} post={post} transliteration={next.transliteration} isBusy={isBusy} onStep={onStep} />
      )}
      <p>
        <button
          className="quiet"
          onClick={() =>
            download(request(`GET ${BASE}/export`, { query: 'format=csv', key }), 'decisions.csv').catch(
              ({ message }: Error) => setError(message),
            )
          }
        >
          Export the decisions
        </button>
      </p>
    </>
  );
}

export function QueuePage(): ReactNode {
  const [moderator, setModerator] = useState<Moderator>();
  if (moderator) {
    return (
      <>
        <button className="quiet" onClick={() => setModerator(undefined)}>
          {moderator.name}: sign out
        </button>
        <Queue {...moderator} />
      </>
    );
  }
  return (
    <form
      className="toolbar"
      action={(form) => setModerator({ name: String(form.get('name')), staffKey: String(form.get('key')) })}
    >
      <label>
        Your name <input name="name" required autoFocus />
      </label>
      <label>
        Staff key <input name="key" type="password" required />
      </label>
      <button>Open the queue</button>
    </form>
  );
}
