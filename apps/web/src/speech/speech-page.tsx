import { AudioLines, RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { languageName } from '@bolchal/review-views';
import { useAddressList } from '../data/address';
import { call } from '../data/call';
import { useFileWork } from '../data/use-file-work';
import { PAGES } from '../shell/page-table';
import { ErrorNote } from '../ui/feedback';
import { FileBar } from '../ui/file-bar';
import { FileButton, FileDrop } from '../ui/file-drop';
import { Page } from '../ui/page';
import { RecordButton } from '../ui/record-button';
import { clock } from '../ui/wording';
import { TranscriptView } from './transcript-view';

/** By the form's field that each one sets. */
const OPTIONS = {
  language: { value: 'hi', title: 'It is all Hindi' },
  script: { value: 'Latn', title: 'Write Hinglish' },
  digits: { value: 'true', title: 'Numbers in digits' },
  mask: { value: 'true', title: 'Hide personal data' },
  channels: { value: 'separate', title: 'Each side of a call' },
};
const LONGEST_RECORDING_SECONDS = 1800;

export function SpeechPage(): ReactNode {
  const work = useFileWork('/v1/audio/jobs', (sent) => call('POST /v1/transcribe', sent));
  const { attempt, result } = work;
  const [ticked, toggle] = useAddressList<string>('options');
  const [problem, setProblem] = useState<Error | null>(null);
  const options = Object.entries(OPTIONS);
  const fields = Object.fromEntries(
    options.flatMap(([name, { value }]) => (ticked.includes(name) ? [[name, value]] : [])),
  );
  const start = (file: File): void => work.start(file, fields);
  const record = <RecordButton mostSeconds={LONGEST_RECORDING_SECONDS} onRecorded={start} onError={setProblem} />;
  const tools = result && (
    <>
      {record}
      <FileButton label="Recording" onFile={start}>
        Another file
      </FileButton>
    </>
  );
  return (
    <Page {...PAGES.speech} tools={tools} width="narrow">
      <ErrorNote error={problem} />
      {(!attempt || work.error) && (
        <FileDrop
          label="Recording"
          title="Drop a recording here"
          hint="A voice note, a call or a long talk, as WAV, MP3, Ogg or FLAC."
          onFile={start}
        >
          {record}
        </FileDrop>
      )}
      <div className="row" role="group" aria-label="Options">
        {options.map(([name, { title }]) => (
          <label key={name} className="chip">
            <input type="checkbox" checked={ticked.includes(name)} onChange={() => toggle(name)} /> {title}
          </label>
        ))}
        {attempt && JSON.stringify(attempt.fields) !== JSON.stringify(fields) && (
          <button className="primary" onClick={() => work.repeat(fields)}>
            <RotateCw /> Transcribe again with these options
          </button>
        )}
      </div>
      <FileBar
        work={work}
        icon={AudioLines}
        doing="Transcribing"
        made="transcript"
        about={result && `${languageName(result.language)} · ${clock(result.duration)} · ${result.model}`}
      />
      {attempt && result && (
        <TranscriptView key={attempt.id} transcript={result} fileId={attempt.fileId} fileName={attempt.fileName} />
      )}
    </Page>
  );
}
