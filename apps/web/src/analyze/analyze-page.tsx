import { ScanText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '@bolchal/nlp';
import { useAddressList } from '../data/address';
import { useCall } from '../data/queries';
import { useStored } from '../data/stored';
import { PAGES } from '../shell/page-table';
import { Empty, ErrorNote } from '../ui/feedback';
import { Page } from '../ui/page';
import { CallSamples } from './call-samples';
import { TextBox, useText } from './text-box';
import { inViewOrder, taskTitle, TaskView } from './task-views';
import { useAnalysis } from './use-analysis';

const USUAL_TASKS: readonly Task[] = ['aspects', 'problems', 'sentiment', 'language', 'entities', 'pii', 'moderation'];

export function AnalyzePage(): ReactNode {
  const [text] = useText();
  const [labels, setLabels] = useStored('analyze.labels', 'complaint, question, praise');
  const [ticked, toggle] = useAddressList('tasks', USUAL_TASKS);
  const listed = new Map(
    useCall('GET /v1/tasks', {}, { staleTime: Infinity }).data?.tasks.map((task) => [task.name, task]),
  );
  const offered = inViewOrder([...listed.keys()]);
  const tasks = offered.filter((task) => ticked.includes(task));
  const needsLabels = tasks.some((task) => listed.get(task)!.options.includes('labels'));
  const asked = {
    text,
    tasks,
    ...(needsLabels && { labels: labels.split(',').flatMap((label) => label.trim() || []) }),
  };
  const { result, error, isStale } = useAnalysis(asked);
  return (
    <Page {...PAGES.analyze}>
      <div className="card">
        <TextBox rows={3} />
        <div className="row tasks" role="group" aria-label="Tasks">
          {offered.map((task) => (
            <label key={task} className="chip" title={listed.get(task)!.summary}>
              <input type="checkbox" checked={tasks.includes(task)} onChange={() => toggle(task)} /> {taskTitle(task)}
            </label>
          ))}
        </div>
        {needsLabels && (
          <label className="field">
            Your labels for Intent, with commas between
            <input value={labels} onChange={(event) => setLabels(event.target.value)} />
          </label>
        )}
        <ErrorNote error={error} />
      </div>
      {result && (
        <div className="grid analysis" aria-busy={isStale}>
          {tasks.map((task) => (
            <TaskView key={task} task={task} about={listed.get(task)!.summary} result={result} />
          ))}
          <CallSamples asked={asked} result={result} />
        </div>
      )}
      {listed.size > 0 && !(text.trim() && tasks.length) && (
        <Empty icon={ScanText} title="Nothing to analyze yet">
          Type a text and tick at least one task. The results appear as you type.
        </Empty>
      )}
    </Page>
  );
}
