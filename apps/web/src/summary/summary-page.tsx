import { useState, type DragEvent, type ReactNode } from 'react';
import { useUpload } from '../use-upload';
import { EXAMPLE_JUDGMENT } from './example';
import { SummaryView } from './summary-view';

const WAYS = { jobs: '/v1/summarize/jobs' } as const;

export function SummaryPage(): ReactNode {
  const [file, setFile] = useState<File>();
  const { result, error, progress } = useUpload(WAYS, file, 'ratio=0.5');
  const fromText = (text: string): void => setFile(new File([text], 'text.txt'));
  function drop(event: DragEvent): void {
    event.preventDefault();
    setFile(event.dataTransfer.files[0]);
  }
  return (
    <>
      <div className="drop" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <p>Drop a judgment or an article here, as PDF, DOCX or TXT.</p>
        <input
          type="file"
          aria-label="Document"
          accept=".pdf,.docx,.txt"
          onChange={(event) => setFile(event.target.files?.[0])}
        />
        <input
          aria-label="Paste a text"
          className="paste"
          placeholder="or paste its text"
          value=""
          onChange={() => {}}
          onPaste={(event) => fromText(event.clipboardData.getData('text'))}
        />
        <button onClick={() => fromText(EXAMPLE_JUDGMENT)}>Try an example</button>
      </div>
      {error && <p role="alert">{error}</p>}
      {progress !== undefined && <progress aria-label="Summarizing" value={progress || undefined} />}
      {result && <SummaryView summarized={result} />}
    </>
  );
}
