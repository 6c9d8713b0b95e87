import { useState, type ReactNode } from 'react';
import { BOXES, inPageWords } from './boxes';

/** Sends a file as soon as it is chosen. If the server is in doubt about it, the columns can be named. */
export function Upload({ label, send }: { label: string; send: (form: FormData) => Promise<void> }): ReactNode {
  const [state, setState] = useState<{ file?: File; error?: string }>({});
  const [names, setNames] = useState<Record<string, string>>({});

  function upload(file?: File): void {
    if (!file) return;
    const form = new FormData();
    for (const [role, name] of Object.entries(names)) if (name) form.set(role, name);
    form.set('file', file);
    setState({ file });
    send(form).then(
      () => setState({}),
      ({ message }: Error) => setState({ file, error: inPageWords(message) }),
    );
  }

  return (
    <div
      className="drop"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => (event.preventDefault(), upload(event.dataTransfer.files[0]))}
    >
      <label>
        {label} <input type="file" value="" onChange={(event) => upload(event.target.files?.[0])} />
      </label>
      {state.file && !state.error && <progress aria-label="Uploading" />}
      {state.error && <p role="alert">{state.error}</p>}
      <details className="wide" open={state.error ? true : undefined}>
        <summary>Columns, sheet and dates</summary>
        <div className="toolbar">
          {Object.entries(BOXES).map(([role, title]) => (
            <label key={role}>
              {title}
              <input
                size={12}
                placeholder="automatic"
                onChange={(event) => setNames({ ...names, [role]: event.target.value })}
              />
            </label>
          ))}
          <label>
            Date order
            <select onChange={(event) => setNames({ ...names, dateOrder: event.target.value })}>
              <option value="">automatic</option>
              <option>day-first</option>
              <option>month-first</option>
            </select>
          </label>
          {state.error && <button onClick={() => upload(state.file)}>Try again</button>}
        </div>
      </details>
    </div>
  );
}
