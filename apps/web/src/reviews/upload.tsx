import { useState, type ReactNode } from 'react';

const ROLES = { column: 'Text', ratingColumn: 'Rating', dateColumn: 'Date', productColumn: 'Product', idColumn: 'Id' };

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
      // The server's advice names the command's options, which are the boxes below.
      ({ message }: Error) =>
        setState({
          file,
          error: message.replace(/--(\w+-)?column/g, (_, role = 'text') => `the ${role.replace('-', '')} box`),
        }),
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
        <summary>Columns</summary>
        <div className="toolbar">
          {Object.entries(ROLES).map(([role, title]) => (
            <label key={role}>
              {title}
              <input
                size={12}
                placeholder="found by name"
                onChange={(event) => setNames({ ...names, [role]: event.target.value })}
              />
            </label>
          ))}
          {state.error && <button onClick={() => upload(state.file)}>Try again</button>}
        </div>
      </details>
    </div>
  );
}
