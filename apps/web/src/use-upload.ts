import { useContext, useEffect, useState } from 'react';
import { call } from './call';
import type { Reply } from './routes';
import { ApiKeyContext } from './use-reply';

type State<Result> = { result?: Result; error?: string; progress?: number };
type JobsPath = '/v1/audio/jobs' | '/v1/summarize/jobs';
type JobResult<Path extends JobsPath> = NonNullable<Reply<`GET ${Path}/:id`>['result']>;
/** Where a file goes as a job, and how a small one may be answered at once. */
type Ways<Path extends JobsPath> = { readonly jobs: Path; readonly atOnce?: (sent: Sent) => Promise<JobResult<Path>> };
export type Sent = { body: FormData; key: string; signal: AbortSignal };

// A larger file goes as a job, which shows its progress.
const LARGEST_AT_ONCE = 1 << 20;
const POLL_MILLISECONDS = 500;

async function asJob<Path extends JobsPath>(
  jobs: Path,
  sent: Sent,
  show: (state: State<never>) => void,
): Promise<JobResult<Path>> {
  const { key, signal } = sent;
  const path: JobsPath = jobs;
  let job = await call(`POST ${path}`, sent);
  const params = { id: job.id };
  try {
    while (job.status === 'waiting' || job.status === 'running') {
      show({ progress: job.progress });
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      job = await call(`GET ${path}/:id`, { params, key, signal });
    }
    if (!job.result) throw new Error(job.error?.message ?? 'The job was cancelled.');
    return job.result;
  } finally {
    void call(`DELETE ${path}/:id`, { params, key }).catch(() => {});
  }
}

/** Sends the file, and again when an option changes. `fields` is a query string. */
export function useUpload<Path extends JobsPath>(
  { jobs, atOnce }: Ways<Path>,
  file: File | undefined,
  fields: string,
): State<JobResult<Path>> {
  const { key, onRefused } = useContext(ApiKeyContext);
  const [state, setState] = useState<State<JobResult<Path>>>({});
  useEffect(() => {
    if (!file) return;
    const outdated = new AbortController();
    const { signal } = outdated;
    const show = (next: State<JobResult<Path>>): void => void (signal.aborted || setState(next));
    const body = new FormData();
    for (const [name, value] of new URLSearchParams(fields)) body.set(name, value);
    body.set('file', file);
    show({ progress: 0 });
    const sent = { body, key, signal };
    (atOnce && file.size <= LARGEST_AT_ONCE ? atOnce(sent) : asJob(jobs, sent, show)).then(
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
