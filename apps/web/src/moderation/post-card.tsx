import { useEffect, useState, type ReactNode } from 'react';
import type { Harm } from '@bolchal/nlp';
import { Bars } from '../bars';
import type { Reply } from '../routes';
import { Evidence, listReasons } from './verdict';

type Post = NonNullable<Reply<'POST /v1/staff/moderation/next'>['post']>;
export type Step = 'allow' | 'block' | 'skip';
type Props = { post: Post; transliteration?: string; isBusy: boolean; onStep(step: Step, harms: Harm[]): void };

const HARMS: Harm[] = ['abuse', 'hate', 'threat', 'sexual', 'spam', 'self_harm', 'illicit', 'doxxing'];
const STEPS: Record<string, Step> = { a: 'allow', b: 'block', s: 'skip' };

export function PostCard({ post, transliteration, isBusy, onStep }: Props): ReactNode {
  const [harms, setHarms] = useState(HARMS.filter((harm) => post.reasons.includes(harm)));
  const toggle = (harm: Harm): void =>
    setHarms((old) => (old.includes(harm) ? old.filter((each) => each !== harm) : [...old, harm]));

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type !== 'checkbox';
      // A key that is held down must not decide the posts behind this one.
      if (isBusy || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      // By its place as well, for a keyboard that is set to an Indic script.
      const key = /^[a-z\d]$/i.test(event.key)
        ? event.key.toLowerCase()
        : (/^(?:Key|Digit)(.)$/.exec(event.code)?.[1]?.toLowerCase() ?? '');
      const step = STEPS[key];
      const harm = HARMS[Number(key) - 1];
      if (step) onStep(step, harms);
      else if (harm) toggle(harm);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const about = [
    post.reference,
    post.author,
    post.isTranscript && 'transcript of a recording',
    `policy “${post.policy.name}”, version ${post.policy.version}`,
  ];
  return (
    <div className="results" aria-busy={isBusy}>
      <section aria-label="Post" className="wide">
        <h2>{about.filter(Boolean).join(' · ')}</h2>
        <Evidence {...post} />
        {transliteration && (
          <p className="hint highlighted" dir="auto">
            {transliteration}
          </p>
        )}
        {post.appeal && (
          <p className="said staff" dir="auto">
            <small>Appeal against a block by {post.decision?.moderator ?? 'the model'}</small>
            {post.appeal.reason || 'No reason was given.'}
          </p>
        )}
      </section>
      <section aria-label="Scores">
        <h2>Flagged for {listReasons(post)}</h2>
        <Bars shares={post.scores} />
      </section>
      <section aria-label="Decision">
        <h2>If you block it, it is for</h2>
        <div className="options">
          {HARMS.map((harm, index) => (
            <label key={harm}>
              <input type="checkbox" checked={harms.includes(harm)} onChange={() => toggle(harm)} />{' '}
              {harm.replace('_', '-')} <kbd>{index + 1}</kbd>
            </label>
          ))}
        </div>
        <div className="options">
          {Object.entries(STEPS).map(([key, step]) => (
            <button key={key} disabled={isBusy} aria-keyshortcuts={key} onClick={() => onStep(step, harms)}>
              {step[0]!.toUpperCase() + step.slice(1)} <kbd>{key.toUpperCase()}</kbd>
            </button>
          ))}
        </div>
      </section>
    </div>
  );
}
