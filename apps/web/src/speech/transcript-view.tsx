import { memo, useCallback, useRef, useState, type ReactNode } from 'react';
import { languageName } from '@bolchal/review-views';
import { SUBTITLE_FORMATS, subtitles } from '@bolchal/speech/subtitles';
import type { Reply } from '../routes';
import { Card } from '../ui/page';
import { CopyButton, DownloadButton } from '../ui/take-away';
import { clock, withoutExtension } from '../ui/wording';
import { Player } from './player';

type Transcript = Reply<'POST /v1/transcribe'>;
type Segment = Transcript['segments'][number];
/** `now` is given only while it is playing, so that the other lines are not drawn again. */
type LineProps = { segment: Segment; now?: number; play: (from: number) => void };

const DOUBTFUL_BELOW = 0.7;

/** The keyboard stops at a line's time, and not at each of its words. */
const Line = memo(({ segment, now = -1, play }: LineProps) => (
  <div className="segment">
    <button
      className="ghost small"
      aria-label={`Play from ${clock(segment.start)}`}
      onClick={() => play(segment.start)}
    >
      {clock(segment.start)}
    </button>
    <p dir="auto">
      {segment.channel && (
        <span className={`badge ${segment.channel % 2 ? 'blue' : 'violet'}`}>Side {segment.channel}</span>
      )}
      {segment.language && (
        <span className="badge amber">{segment.language === 'und' ? 'Not Hindi' : languageName(segment.language)}</span>
      )}
      {(segment.words ?? [segment]).map(({ text, start, end, confidence = 1 }, index) => (
        <span key={index}>
          <span
            className={confidence < DOUBTFUL_BELOW ? 'word doubtful' : 'word'}
            aria-current={start <= now && now < end}
            onClick={() => play(start)}
          >
            {text}
          </span>{' '}
        </span>
      ))}
    </p>
  </div>
));

type Props = { transcript: Transcript; fileId: string; fileName: string };

export function TranscriptView({ transcript: { text, segments }, fileId, fileName }: Props): ReactNode {
  const audio = useRef<HTMLAudioElement>(null);
  const [now, setNow] = useState(-1);
  const play = useCallback((from: number) => {
    audio.current!.currentTime = from;
    void audio.current!.play().catch(() => {});
  }, []);
  const name = withoutExtension(fileName);
  const tools = segments.length > 0 && (
    <>
      <CopyButton className="small" text={text} />
      <DownloadButton className="small" fileName={`${name}.txt`} content={() => `${text}\n`}>
        Text
      </DownloadButton>
      {SUBTITLE_FORMATS.map((format) => (
        <DownloadButton
          key={format}
          className="small"
          fileName={`${name}.${format}`}
          content={() => subtitles(segments, format)}
        >
          {format.toUpperCase()}
        </DownloadButton>
      ))}
    </>
  );
  return (
    <Card title="Transcript" tools={tools} className="heard">
      <Player fileId={fileId} audio={audio} onTime={setNow} />
      <div>
        {segments.map((segment, index) => (
          <Line
            key={index}
            segment={segment}
            play={play}
            now={segment.start <= now && now < segment.end ? now : undefined}
          />
        ))}
      </div>
      <p className="hint">
        {segments.length ? 'Click a word to hear it. Dotted words are doubtful.' : 'No speech was heard.'}
      </p>
    </Card>
  );
}
