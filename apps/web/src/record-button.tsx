import { useEffect, useState, type ReactNode } from 'react';

type Props = {
  label: string;
  mostSeconds: number;
  onRecorded: (file: File) => void;
  onError: (message: string) => void;
};

const RATE = 16_000;

/** Browsers record WebM or M4A, which would need ffmpeg on the server; they can decode it themselves. */
async function asWav(recorded: Blob): Promise<File> {
  const audio = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await recorded.arrayBuffer());
  const wav = new (await import('wavefile')).WaveFile();
  wav.fromScratch(
    1,
    RATE,
    '16',
    Int16Array.from(audio.getChannelData(0), (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff),
  );
  return new File([wav.toBuffer() as BlobPart], 'recording.wav', { type: 'audio/wav' });
}

/** One press starts recording, and the next one ends it. */
export function RecordButton({ label, mostSeconds, onRecorded, onError }: Props): ReactNode {
  const [recorder, setRecorder] = useState<MediaRecorder>();

  useEffect(() => {
    if (!recorder) return;
    const timer = setTimeout(() => recorder.stop(), mostSeconds * 1000);
    return () => {
      clearTimeout(timer);
      recorder.ondataavailable = null;
      for (const track of recorder.stream.getTracks()) track.stop();
    };
  }, [recorder, mostSeconds]);

  async function start(): Promise<void> {
    const started = new MediaRecorder(await navigator.mediaDevices.getUserMedia({ audio: true }));
    started.ondataavailable = ({ data }) => {
      setRecorder(undefined);
      asWav(data).then(onRecorded, () => onError('The recording is too short. Speak, and then press Stop.'));
    };
    started.start();
    setRecorder(started);
  }

  const refused = (): void => onError('The microphone cannot be used. Allow it, on localhost or over HTTPS.');
  return (
    <button
      type="button"
      aria-pressed={!!recorder}
      onClick={() => (recorder ? recorder.stop() : start().catch(refused))}
    >
      {recorder ? 'Stop' : label}
    </button>
  );
}
