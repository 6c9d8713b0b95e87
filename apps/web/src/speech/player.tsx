import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { callForFile, toForm } from '../data/call';
import { hasCode, inUserWords } from '../data/errors';
import { findFile } from '../data/kept-files';
import { ErrorNote } from '../ui/feedback';
import { asWav } from '../ui/wav';

type Props = { fileId: string; audio: RefObject<HTMLAudioElement | null>; onTime: (seconds: number) => void };

async function readSound(fileId: string, isDecoded: boolean): Promise<Blob> {
  const file = await findFile(fileId);
  if (!file) throw new Error('The browser no longer has the recording, so it cannot be played.');
  return isDecoded ? asWav(await callForFile('POST /v1/audio/decode', { body: toForm({ file }) })) : file;
}

const explain = (error: Error): string =>
  hasCode(error, 'too_large')
    ? 'Your browser cannot play this format, and the file is too long to convert.'
    : inUserWords(error);

/** Plays the file itself. One that the browser cannot read, as GSM and ADPCM from telephones, is decoded by the server. */
export function Player({ fileId, audio, onTime }: Props): ReactNode {
  const [isDecoded, setDecoded] = useState(false);
  const { data, error, refetch } = useQuery({
    queryKey: ['sound', fileId, isDecoded],
    queryFn: () => readSound(fileId, isDecoded),
    staleTime: Infinity,
    retry: false,
  });
  useEffect(() => {
    if (!data) return;
    const url = (audio.current!.src = URL.createObjectURL(data));
    return () => URL.revokeObjectURL(url);
  }, [audio, data]);
  return (
    <>
      <audio
        ref={audio}
        controls
        hidden={!!error}
        onError={() => setDecoded(true)}
        onTimeUpdate={(event) => onTime(event.currentTarget.currentTime)}
      />
      <ErrorNote error={error} explain={explain} onRetry={hasCode(error, 'offline', 'busy') ? refetch : undefined} />
    </>
  );
}
