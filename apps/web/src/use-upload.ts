import { useContext, useEffect, useState } from 'react';
import { call } from './call';
import { ApiKeyContext } from './use-reply';

type State<Result> = { result?: Result; error?: string; progress?: number };
type Job<Result> = { id: string; status: string; progress: number; result?: Result; error?: { message: string } };
/** Where a file goes as a job, and where a small one may go to be answered at once. */
type Paths = { readonly jobs: string; readonly atOnce?: string };

// A larger file goes as a job, which shows its progress.
const LARGEST_AT_ONCE = 1 << 20;
const POLL_MILLISECONDS = 500;

async function asJob<Result>(
  jobs: string,
  sent: { body: FormData; key: string; signal: AbortSignal },
  show: (state: State<Result>) => void,
): Promise<Result> {
  const { key, signal } = sent;
  let job = await call<Job<Result>>('POST', jobs, sent);
  const path = `${jobs}/${job.id}`;
  try {
    while (job.status === 'waiting' || job.status === 'running') {
      show({ progress: job.progress });
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      job = await call<Job<Result>>('GET', path, { key, signal });
    }
    if (!job.result) throw new Error(job.error?.message ?? 'The job was cancelled.');
    return job.result;
  } finally {
    void call('DELETE', path, { key }).catch(() => {});
  }
}

/** Sends the file, and again when an option changes. `fields` is a query string. */
export function useUpload<Result>({ jobs, atOnce }: Paths, file: File | undefined, fields: string): State<Result> {
  const { key, onRefused } = useContext(ApiKeyContext);
  const [state, setState] = useState<State<Result>>({});
  useEffect(() => {
    if (!file) return;
    const outdated = new AbortController();
    const { signal } = outdated;
    const show = (next: State<Result>): void => void (signal.aborted || setState(next));
    const body = new FormData();
    for (const [name, value] of new URLSearchParams(fields)) body.set(name, value);
    body.set('file', file);
    show({ progress: 0 });
    const sent = { body, key, signal };
    (atOnce && file.size <= LARGEST_AT_ONCE ? call<Result>('POST', atOnce, sent) : asJob(jobs, sent, show)).then(
      (result) => show({ result }),
      ({ message, cause }: Error) => {
        if (cause === 'unauthorized') onRefused(true);
        show({ error: message });
      },
    );
    return () => outdated.abort();
  }, [jobs, atOnce, file, fields, key, onRefused]);
  return state;
}
