import { useState, type ReactNode } from 'react';
import { toForm } from '../data/call';
import { CallError, inUserWords } from '../data/errors';
import { useAction } from '../data/queries';
import { ErrorNote, Loading } from '../ui/feedback';
import { FileDrop } from '../ui/file-drop';
import { BOXES, inPageWords } from './boxes';

const explain = (error: Error): string =>
  inUserWords(error instanceof CallError ? new CallError(error.code, inPageWords(error.message)) : error);

/** Sends a file as soon as it is chosen. If the server is in doubt about it, the columns can be named. */
export function Upload({ title, send }: { title: string; send: (form: FormData) => Promise<unknown> }): ReactNode {
  const [file, setFile] = useState<File>();
  const [names, setNames] = useState<Record<string, string>>({});
  const [areBoxesOpen, setBoxesOpen] = useState(false);
  const { run, isPending, error } = useAction((chosen: File) => send(toForm({ ...names, file: chosen })));
  const box = (name: string) => ({
    value: names[name] ?? '',
    onChange: ({ target }: { target: { value: string } }) => setNames({ ...names, [name]: target.value }),
  });
  async function upload(chosen: File): Promise<void> {
    setFile(chosen);
    setBoxesOpen(!(await run(chosen)));
  }

  return (
    <div className="column">
      <FileDrop label="An export of reviews" title={title} hint="CSV, Excel, ODS or JSON" onFile={upload} />
      {isPending && <Loading>Sending {file?.name}…</Loading>}
      <ErrorNote error={error} explain={explain} onRetry={() => upload(file!)} />
      <details open={areBoxesOpen} onToggle={({ currentTarget }) => setBoxesOpen(currentTarget.open)}>
        <summary>Columns, sheet and dates</summary>
        <div className="review-fields">
          {Object.entries(BOXES).map(([name, label]) => (
            <label key={name} className="field">
              {label}
              <input size={12} placeholder="automatic" {...box(name)} />
            </label>
          ))}
          <label className="field">
            Date order
            <select {...box('dateOrder')}>
              <option value="">automatic</option>
              <option>day-first</option>
              <option>month-first</option>
            </select>
          </label>
        </div>
      </details>
    </div>
  );
}
