import { Mic, Square, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { asWav, WAV_RATE } from './wav';
import { clock } from './wording';

const IN_ENGLISH = {
  record: 'Record',
  stop: 'Stop',
  discard: 'Discard',
  tooShort: 'The recording is too short. Speak, and then press Stop.',
  noMicrophone: 'The microphone cannot be used. Allow it in your browser, on a page that starts with https.',
};
export type RecordWords = typeof IN_ENGLISH;

type Props = {
  words?: RecordWords;
  isIconOnly?: boolean;
  mostSeconds: number;
  onRecorded: (file: File) => void;
  onError: (error: Error | null) => void;
};

/** Browsers record WebM or M4A, which would need ffmpeg on the server; they can decode it themselves. */
async function decoded(recorded: Blob): Promise<File> {
  const audio = await new OfflineAudioContext(1, 1, WAV_RATE).decodeAudioData(await recorded.arrayBuffer());
  const samples = Int16Array.from(audio.getChannelData(0), (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff);
  return new File([await asWav(new Blob([samples]))], 'recording.wav', { type: 'audio/wav' });
}

/** One press starts recording, and the next one ends it. So does leaving the page. */
export function RecordButton({ words = IN_ENGLISH, isIconOnly, mostSeconds, onRecorded, onError }: Props): ReactNode {
  const [recorder, setRecorder] = useState<MediaRecorder>();
  const [seconds, setSeconds] = useState(0);
  // The recording ends many drawings after it began.
  const deliver = useRef(onRecorded);
  useEffect(() => void (deliver.current = onRecorded));

  useEffect(() => {
    if (!recorder) return;
    const began = Date.now();
    const ticks = setInterval(() => setSeconds((Date.now() - began) / 1000), 250);
    const limit = setTimeout(() => recorder.stop(), mostSeconds * 1000);
    return () => {
      clearInterval(ticks);
      clearTimeout(limit);
      for (const track of recorder.stream.getTracks()) track.stop();
    };
  }, [recorder, mostSeconds]);

  async function start(): Promise<void> {
    onError(null);
    const started = new MediaRecorder(await navigator.mediaDevices.getUserMedia({ audio: true }));
    started.ondataavailable = ({ data }) => {
      setRecorder(undefined);
      decoded(data).then(
        (file) => deliver.current(file),
        () => onError(new Error(words.tooShort)),
      );
    };
    started.start();
    setSeconds(0);
    setRecorder(started);
  }

  function discard(): void {
    recorder!.ondataavailable = null;
    setRecorder(undefined);
  }

  const press = (): unknown =>
    recorder ? recorder.stop() : start().catch(() => onError(new Error(words.noMicrophone)));
  const label = recorder ? words.stop : words.record;
  return (
    <>
      <button
        type="button"
        className={recorder ? 'danger' : ''}
        aria-label={label}
        onClick={({ detail }) => detail < 2 && press()}
      >
        {recorder ? <Square /> : <Mic />}
        {!isIconOnly && label}
        {recorder && <span role="timer">{clock(seconds)}</span>}
      </button>
      {recorder && (
        <button type="button" className="ghost icon" aria-label={words.discard} title={words.discard} onClick={discard}>
          <X />
        </button>
      )}
    </>
  );
}
