import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { languageName } from '@bolchal/review-views';
import { aspectHighlights } from '../analyze/task-views';
import { TextBox, useText } from '../analyze/text-box';
import { useAnalysis } from '../analyze/use-analysis';
import { ACTIONS } from '../moderation/verdict';
import { PAGES, useServedPages } from '../shell/page-table';
import { ErrorNote } from '../ui/feedback';
import { HighlightedText } from '../ui/highlighted-text';
import { titled } from '../ui/wording';

function LiveExample(): ReactNode {
  const [text] = useText();
  const { result, error } = useAnalysis({
    text,
    tasks: ['aspects', 'problems', 'sentiment', 'language', 'moderation'],
  });
  const { aspects = [], problems = [], sentiment, language, moderation } = result ?? {};
  return (
    <section aria-label="Live example" className="card live-example">
      <TextBox rows={2} />
      <ErrorNote error={error} />
      <div className="understood" aria-live="polite">
        {result && (
          <>
            <HighlightedText text={result.text} spans={aspectHighlights({ aspects })} />
            <dl>
              <dt>Language</dt>
              <dd>{languageName(language!.code)}</dd>
              <dt>Sentiment</dt>
              <dd className={sentiment!.label}>{titled(sentiment!.label)}</dd>
              <dt>Problems</dt>
              <dd>{problems.map(({ type }) => titled(type)).join(', ') || 'None'}</dd>
              <dt>Moderation</dt>
              <dd className={moderation!.action}>{ACTIONS[moderation!.action]}</dd>
            </dl>
          </>
        )}
      </div>
    </section>
  );
}

export function HomePage(): ReactNode {
  return (
    <div className="page home">
      <title>Bolchal: Hindi and Hinglish, understood</title>
      <div className="hero">
        <div className="column">
          <h1>
            Understand India <em>the way it writes and speaks</em>
          </h1>
          <p>
            Bolchal reads Hindi, Hinglish and Indian English as people type them, and listens to Hindi speech. It runs
            on a plain CPU, and no text leaves your server.
          </p>
          <div className="row">
            <Link className="button primary" to="/analyze">
              See all that it finds <ArrowRight />
            </Link>
          </div>
        </div>
        <LiveExample />
      </div>
      <h2>What you can do here</h2>
      <div className="grid">
        {useServedPages()?.map((name) => {
          const { title, about, icon: Icon } = PAGES[name];
          return (
            <Link key={name} to={`/${name}`} className="card way-in">
              <Icon />
              <strong>{title}</strong>
              <span className="hint">{about}</span>
            </Link>
          );
        })}
      </div>
    </div>
  );
}
