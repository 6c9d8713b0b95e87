import { useContext, useEffect, useState } from 'react';
import type { Transcript } from '@bolchal/nlp';
import { call } from './call';
import { ApiKeyContext } from './use-reply';

type State = { result?: Transcript; error?: string; progress?: number };
type Job = { id: string; status: string; progress: number; result?: Transcript; error?: { message: string } };

// A larger file goes as a job, which shows its progress.
const LARGEST_AT_ONCE = 1 << 20;
const POLL_MILLISECONDS = 700;

async function asJob(
  body: FormData,
  key: string,
  signal: AbortSignal,
  show: (state: State) => void,
): Promise<Transcript> {
  let job = await call<Job>('POST', 'v1/audio/jobs', { body, key, signal });
  const path = `v1/audio/jobs/${job.id}`;
  try {
    while (job.status === 'waiting' || job.status === 'running') {
      show({ progress: job.progress });
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      job = await call<Job>('GET', path, { key, signal });
    }
    if (!job.result) throw new Error(job.error?.message ?? 'The job was cancelled.');
    return job.result;
  } finally {
    void call('DELETE', path, { key }).catch(() => {});
  }
}

/** Transcribes the file, and again when an option changes. `fields` is a query string. */
export function useTranscript(file: File | undefined, fields: string): State {
  const { key, onRefused } = useContext(ApiKeyContext);
  const [state, setState] = useState<State>({});
  useEffect(() => {
    if (!file) return;
    const outdated = new AbortController();
    const { signal } = outdated;
    const show = (next: State): void => void (signal.aborted || setState(next));
    const body = new FormData();
    for (const [name, value] of new URLSearchParams(fields)) body.set(name, value);
    body.set('file', file);
    show({ progress: 0 });
    (file.size > LARGEST_AT_ONCE
      ? asJob(body, key, signal, show)
      : call<Transcript>('POST', 'v1/transcribe', { body, key, signal })
    ).then(
      (result) => show({ result }),
      ({ message, cause }: Error) => {
        if (cause === 'unauthorized') onRefused(true);
        show({ error: message });
      },
    );
    return () => outdated.abort();
  }, [file, fields, key, onRefused]);
  return state;
}
