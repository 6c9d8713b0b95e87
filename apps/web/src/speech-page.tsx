import { memo, useCallback, useEffect, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { languageName } from '@bolchal/review-views';
import { call } from './call';
import { RecordButton } from './record-button';
import type { Reply } from './routes';
import { useUpload, type Sent } from './use-upload';

type Transcript = Reply<'POST /v1/transcribe'>;
type Segment = Transcript['segments'][number];

const WAYS = { jobs: '/v1/audio/jobs', atOnce: (sent: Sent) => call('POST /v1/transcribe', sent) } as const;
const OPTIONS = {
  'language=hi': 'It is Hindi',
  'script=Latn': 'Write Hinglish',
  'digits=true': 'Numbers in digits',
  'mask=true': 'Hide personal data',
  'channels=separate': 'Each side of a call',
};
const DOUBTFUL_BELOW = 0.7;

const clock = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(seconds < 3600 ? 14 : 12, 19);

/** `now` is given only while it is playing, so that the other lines are not drawn again. */
const Line = memo(({ segment, now = -1, play }: { segment: Segment; now?: number; play: (from: number) => void }) => (
  <p className="segment">
    <small>
      {clock(segment.start)}
      {segment.channel && ` · side ${segment.channel}`}
    </small>
    {(segment.words ?? [segment]).map(({ text, start, end, confidence = 1 }) => (
      <span key={start}>
        <button
          className={confidence < DOUBTFUL_BELOW ? 'doubtful' : ''}
          aria-current={start <= now && now < end}
          onClick={() => play(start)}
        >
          {text}
        </button>{' '}
      </span>
    ))}
  </p>
));

function Player({ file, transcript }: { file: File; transcript: Transcript }): ReactNode {
  const audio = useRef<HTMLAudioElement>(null);
  const [now, setNow] = useState(-1);
  useEffect(() => {
    const url = (audio.current!.src = URL.createObjectURL(file));
    return () => URL.revokeObjectURL(url);
  }, [file]);
  const play = useCallback((from: number) => {
    audio.current!.currentTime = from;
    void audio.current!.play().catch(() => {});
  }, []);
  const { segments, language, duration, model } = transcript;
  return (
    <section aria-label="Transcript">
      <audio ref={audio} controls onTimeUpdate={(event) => setNow(event.currentTarget.currentTime)} />
      <h2>
        {languageName(language)} · {clock(duration)} · {model}
      </h2>
      {segments.map((segment, index) => (
        <Line
          key={index}
          segment={segment}
          play={play}
          now={segment.start <= now && now < segment.end ? now : undefined}
        />
      ))}
      <p className="hint">
        {segments.length ? 'Click a word to hear it. Dotted words are doubtful.' : 'No speech was heard.'}
      </p>
    </section>
  );
}

export function SpeechPage(): ReactNode {
  const [file, setFile] = useState<File>();
  const [chosen, setChosen] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const { result, error = problem, progress } = useUpload(WAYS, file, chosen.join('&'));
  function choose(next?: File): void {
    setProblem(undefined);
    setFile((last) => next ?? last);
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    choose(event.dataTransfer.files[0]);
  }
  const toggle = (option: string): void =>
    setChosen((old) => (old.includes(option) ? old.filter((each) => each !== option) : [...old, option]));
  return (
    <>
      <div className="drop" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <p>Record a voice note, or drop a recording here.</p>
        <RecordButton label="Record" mostSeconds={1800} onRecorded={choose} onError={setProblem} />
        <input type="file" aria-label="Recording" onChange={(event) => choose(event.target.files?.[0])} />
      </div>
      <div className="options">
        {Object.entries(OPTIONS).map(([option, label]) => (
          <label key={option}>
            <input type="checkbox" checked={chosen.includes(option)} onChange={() => toggle(option)} /> {label}
          </label>
        ))}
      </div>
      {error && <p role="alert">{error}</p>}
      {progress !== undefined && <progress aria-label="Transcribing" value={progress || undefined} />}
      {result && <Player file={file!} transcript={result} />}
    </>
  );
}
