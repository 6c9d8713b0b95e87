import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { inUserWords } from '../data/errors';
import { useStored } from '../data/stored';
import { useFileWork } from '../data/use-file-work';
import { PAGES } from '../shell/page-table';
import { FileBar } from '../ui/file-bar';
import { FileButton, FileDrop } from '../ui/file-drop';
import { Page } from '../ui/page';
import { EXAMPLE_JUDGMENT } from './example';
import { SummaryView } from './summary-view';

// More sentences are ranked than are shown at first, so that the slider needs no request.
const FIELDS = { ratio: '0.5' };
const ACCEPTED = '.pdf,.docx,.txt';

function explain(error: Error): string {
  return /UTF-\d/.test(error.message)
    ? 'This file is not a PDF, a Word document or plain text. If it is a photo or a scan, save it as a PDF first.'
    : inUserWords(error);
}

export function SummaryPage(): ReactNode {
  const work = useFileWork('/v1/summarize/jobs');
  const { attempt, result } = work;
  const [pasted, setPasted] = useStored('summary.text', '');
  const start = (file: File): void => work.start(file, FIELDS);
  const fromText = (text: string, name: string): void => start(new File([text], `${name}.txt`));
  const pages = result?.pages && `${result.pages.length.toLocaleString('en-IN')} pages`;
  const ocr =
    result?.ocrPages && 'Read by OCR, which misreads a letter now and then. Check names and numbers in the original.';
  return (
    <Page {...PAGES.summary} width={result ? 'wide' : 'usual'}>
      <FileBar
        work={work}
        icon={FileText}
        doing="Reading"
        made="summary"
        explain={explain}
        about={[pages, ocr].filter(Boolean).join(' · ')}
      >
        <FileButton label="Document" accept={ACCEPTED} onFile={start}>
          Another file
        </FileButton>
      </FileBar>
      {(!attempt || work.error) && (
        <div className="grid">
          <FileDrop
            label="Document"
            title="Drop a judgment or an article here"
            hint="As PDF, DOCX or TXT, in English or Hindi."
            accept={ACCEPTED}
            onFile={start}
          >
            <button onClick={() => fromText(EXAMPLE_JUDGMENT, 'Example judgment')}>Try an example</button>
          </FileDrop>
          <div className="card">
            <label className="field">
              Or type or paste its text
              <textarea rows={8} dir="auto" value={pasted} onChange={(event) => setPasted(event.target.value)} />
            </label>
            <div className="row end">
              <button className="primary" disabled={!pasted.trim()} onClick={() => fromText(pasted, 'Pasted text')}>
                Summarize
              </button>
            </div>
          </div>
        </div>
      )}
      {attempt && result && (
        <SummaryView key={attempt.id} summarized={result} jobId={attempt.jobId!} fileName={attempt.fileName} />
      )}
    </Page>
  );
}
