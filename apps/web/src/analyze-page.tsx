import { useState, type ReactNode } from 'react';
import type { Analysis } from '@bolchal/nlp';
import { languageName, scriptName } from '@bolchal/review-views';
import { Bars } from './bars';
import { HighlightedText } from './highlighted-text';
import { Evidence, reasonsOf } from './moderation/verdict';
import { useReply } from './use-reply';

const TASKS = ['language', 'sentiment', 'entities', 'pii', 'moderation'] as const;
const EXAMPLES = [
  'Flipkart se kal ₹1,499 ka earphone aaya, awaaz ekdum zabardast hai 😍',
  'पुणे में 3 दिन पहले ऑर्डर किया था, अब तक नहीं पहुँचा',
  'Refund of 2.5k still not received, pls call 98765 43210',
  'Aapka account band hone wala hai, turant is link par KYC karein',
];

function Results({ result }: { result: Analysis<(typeof TASKS)[number]> }): ReactNode {
  const { text, sentiment, language, moderation } = result;
  return (
    <>
      <section aria-label="Sentiment">
        <h2>Sentiment</h2>
        <p className={`verdict ${sentiment.label}`}>{sentiment.label}</p>
        {sentiment.label === 'unknown' && <p>The sentiment model does not cover this language.</p>}
        <Bars shares={sentiment.scores} />
      </section>
      <section aria-label="Language">
        <h2>Language</h2>
        <p className="verdict">
          {languageName(language.code)}{' '}
          {language.code !== 'und' && <small>in {scriptName(language.script)} script</small>}
        </p>
        <Bars shares={language.shares} nameOf={languageName} />
      </section>
      <section aria-label="Entities" className="wide">
        <h2>Entities and personal data</h2>
        <HighlightedText result={result} />
      </section>
      <section aria-label="Moderation" className="wide">
        <h2>Moderation</h2>
        <p className={`verdict ${moderation.action}`}>
          {moderation.action} <small>{reasonsOf(moderation)}</small>
        </p>
        {moderation.evidence.length > 0 && <Evidence text={text} evidence={moderation.evidence} />}
      </section>
      <details className="wide">
        <summary>JSON from POST /v1/analyze</summary>
        <pre>{JSON.stringify(result, undefined, 2)}</pre>
      </details>
    </>
  );
}

export function AnalyzePage(): ReactNode {
  const [text, setText] = useState('');
  const request = text.trim() ? { text, tasks: TASKS } : undefined;
  const { result, error, pending } = useReply<Analysis<(typeof TASKS)[number]>>('v1/analyze', request, 200);
  return (
    <>
      <label htmlFor="text">Type or paste a review or a message, in any mix of scripts.</label>
      <textarea
        id="text"
        rows={4}
        dir="auto"
        autoFocus
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <div className="choices">
        {EXAMPLES.map((example) => (
          <button key={example} onClick={() => setText(example)}>
            {example}
          </button>
        ))}
      </div>
      {error && <p role="alert">{error}</p>}
      <div className="results" aria-live="polite" aria-busy={pending}>
        {result && <Results result={result} />}
      </div>
    </>
  );
}
