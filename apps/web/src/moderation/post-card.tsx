import { Ban, Check, SkipForward } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Harm } from '@bolchal/nlp';
import { toggled } from '../data/address';
import type { Reply } from '../routes';
import { Bars } from '../ui/bars';
import { ErrorNote } from '../ui/feedback';
import { Card } from '../ui/page';
import { titled } from '../ui/wording';
import { useShortcuts } from './use-shortcuts';
import { Evidence, listReasons } from './verdict';

export type Post = NonNullable<Reply<'POST /v1/staff/moderation/next'>['post']>;
export type Step = keyof typeof STEPS;
type Props = {
  post: Post;
  transliteration?: string;
  isBusy: boolean;
  error: Error | null;
  onStep(step: Step, harms: Harm[]): void;
  /** Shown under the decision. */
  children: ReactNode;
};

const HARMS: Harm[] = ['abuse', 'hate', 'threat', 'sexual', 'spam', 'self_harm', 'illicit', 'doxxing'];
const STEPS = {
  allow: { key: 'a', icon: Check },
  block: { key: 'b', icon: Ban },
  skip: { key: 's', icon: SkipForward },
};
// Longer than a double click, so that its second half cannot decide a post that nobody has read.
const UNREAD_MILLISECONDS = 600;

const harmName = (harm: string): string => titled(harm.replace('_', '-'));

export function PostCard({ post, transliteration, isBusy, error, onStep, children }: Props): ReactNode {
  const [harms, setHarms] = useState(HARMS.filter((harm) => post.reasons.includes(harm)));
  const [isUnread, setUnread] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setUnread(false), UNREAD_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  const isLocked = isBusy || isUnread;
  const steps = Object.keys(STEPS) as Step[];
  const take = (step: Step): void => void (isLocked || onStep(step, harms));
  useShortcuts((key) => {
    const step = steps.find((each) => STEPS[each].key === key);
    const harm = HARMS[Number(key) - 1];
    if (step) take(step);
    else if (harm) setHarms(toggled(harms, harm));
  });

  const about = [
    post.reference,
    post.author && `by ${post.author}`,
    post.isTranscript && 'transcript of a recording',
    `policy “${post.policy.name}”, version ${post.policy.version}`,
  ];
  const flags = (
    <>
      {post.appeal && <span className="badge blue">Appeal</span>}
      <span className="badge amber">Flagged for {listReasons(post)}</span>
    </>
  );
  return (
    <div className="moderating">
      <div className="column">
        <Card title="Post" tools={flags} className="post">
          <Evidence {...post} />
          {transliteration && (
            <p className="hint highlighted" dir="auto">
              {transliteration}
            </p>
          )}
          {post.appeal && (
            <p className="notice blue">
              <span dir="auto">
                <strong>Appeal against a block by {post.decision?.moderator ?? 'the model'}:</strong>{' '}
                {post.appeal.reason || 'No reason was given.'}
              </span>
            </p>
          )}
          <small className="hint">{about.filter(Boolean).join(' · ')}</small>
        </Card>
        <Card title="Your decision">
          <p className="hint">If you block it, it is for:</p>
          <div className="row">
            {HARMS.map((harm, index) => (
              <label key={harm} className="chip">
                <input type="checkbox" checked={harms.includes(harm)} onChange={() => setHarms(toggled(harms, harm))} />
                {harmName(harm)} <kbd aria-hidden>{index + 1}</kbd>
              </label>
            ))}
          </div>
          <div className="steps">
            {steps.map((step) => {
              const { key, icon: Icon } = STEPS[step];
              return (
                <button
                  key={step}
                  className={step}
                  aria-disabled={isLocked}
                  aria-keyshortcuts={key}
                  onClick={({ detail }) => detail < 2 && take(step)}
                >
                  <Icon /> {titled(step)} <kbd aria-hidden>{key.toUpperCase()}</kbd>
                </button>
              );
            })}
          </div>
          <ErrorNote error={error} />
        </Card>
        {children}
      </div>
      <Card title="The model's scores">
        <Bars
          shares={post.scores}
          displayName={harmName}
          tone={(harm) => (post.reasons.includes(harm as Harm) ? 'red' : 'grey')}
        />
        {!Object.keys(post.scores).length && <p className="hint">It gives none for this language.</p>}
      </Card>
    </div>
  );
}
