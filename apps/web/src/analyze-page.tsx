import { useEffect, useState, type ReactNode } from 'react';
import type { Task } from '@bolchal/nlp';
import { call, single } from './call';
import type { Reply } from './routes';
import { taskTitle, TaskView } from './task-views';
import { useReply } from './use-reply';

type Listed = Reply<'GET /v1/tasks'>['tasks'][number];

const CHOSEN_AT_FIRST: readonly Task[] = [
  'sentiment',
  'language',
  'problems',
  'aspects',
  'entities',
  'pii',
  'moderation',
];
const EXAMPLES = [
  'Flipkart se kal ₹1,499 ka earphone aaya, awaaz ekdum zabardast hai 😍',
  'पुणे में 3 दिन पहले ऑर्डर किया था, अब तक नहीं पहुँचा',
  'Refund of 2.5k still not received, pls call 98765 43210',
  'Aapka account band hone wala hai, turant is link par KYC karein',
];

export function AnalyzePage(): ReactNode {
  const [text, setText] = useState('');
  const [labels, setLabels] = useState('complaint, question, praise');
  const [tasks, setTasks] = useState(CHOSEN_AT_FIRST);
  const [listed, setListed] = useState<readonly Listed[]>([]);
  useEffect(() => {
    // Without the list the chosen tasks still run, and their request reports a server that cannot be reached.
    call('GET /v1/tasks').then(
      (reply) => setListed(reply.tasks),
      () => {},
    );
  }, []);

  const needsLabels = listed.some(({ name, options }) => tasks.includes(name) && options.includes('labels'));
  const options = needsLabels ? { labels: labels.split(',').flatMap((label) => label.trim() || []) } : {};
  const request = text.trim() && tasks.length ? { text, tasks, ...options } : undefined;
  const { result: analyzed, error, pending } = useReply('POST /v1/analyze', request, 200);
  const result = analyzed && single(analyzed);
  const toggle = (task: Task): void =>
    setTasks(tasks.includes(task) ? tasks.filter((other) => other !== task) : [...tasks, task]);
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
      <div className="choices" role="group" aria-label="Tasks">
        {listed.map(({ name, summary }) => (
          <label key={name} title={summary}>
            <input type="checkbox" checked={tasks.includes(name)} onChange={() => toggle(name)} /> {taskTitle(name)}
          </label>
        ))}
      </div>
      {needsLabels && (
        <label>
          Your labels, with commas between <input value={labels} onChange={(event) => setLabels(event.target.value)} />
        </label>
      )}
      {error && <p role="alert">{error}</p>}
      <div className="results" aria-live="polite" aria-busy={pending}>
        {result && tasks.map((task) => <TaskView key={task} task={task} result={result} />)}
        {result && (
          <details className="wide">
            <summary>JSON from POST /v1/analyze</summary>
            <pre>{JSON.stringify(result, undefined, 2)}</pre>
          </details>
        )}
      </div>
    </>
  );
}
