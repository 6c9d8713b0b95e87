import { useQuery } from '@tanstack/react-query';
import type { Reply } from '../routes';
import { call, randomId, toForm, type CallOptions } from './call';
import { CallError, hasCode } from './errors';
import { dropFile, findFile, keepFile } from './kept-files';
import { useCall } from './queries';
import { useStored } from './stored';

type JobsPath = '/v1/audio/jobs' | '/v1/summarize/jobs';
type Job = Reply<`GET ${JobsPath}/:id`>;
export type JobResult<Path extends JobsPath> = NonNullable<Reply<`GET ${Path}/:id`>['result']>;
type Fields = Readonly<Record<string, string>>;

/** One try at one file. It has a `jobId` or a `result` once the server has taken it. */
type Attempt<Result> = {
  readonly id: string;
  readonly fileId: string;
  readonly fileName: string;
  readonly fields: Fields;
  readonly jobId?: string;
  readonly result?: Result;
};

export type FileWork<Result> = {
  readonly attempt?: Attempt<Result>;
  readonly result?: Result;
  readonly error: Error | null;
  /** From 0 to 1 while the work goes on. */
  readonly progress?: number;
  readonly isQueued: boolean;
  start(file: File, fields: Fields): void;
  /** The same file again, as after a failure or with other options. */
  repeat(fields?: Fields): void;
  /** Stops the work, and deletes the file and the result here and on the server. */
  remove(): Promise<void>;
};

// A larger file goes as a job, which shows its progress.
const LARGEST_AT_ONCE = 1 << 20;
const POLL_MILLISECONDS = 500;
// Outside the components, so that an upload goes on while another page is shown.
const uploads = new Map<string, AbortController>();

const isRunning = (job?: Job): boolean => job?.status === 'waiting' || job?.status === 'running';

function jobFailure(job?: Job): Error | null {
  if (job?.error) return new CallError(job.error.code as CallError['code'], job.error.message);
  return job?.status === 'cancelled' ? new Error('The work was cancelled.') : null;
}

/** A page's one file and what the server makes of it. Both outlive a reload. `atOnce` answers for a small file. */
export function useFileWork<Path extends JobsPath>(
  path: Path,
  atOnce?: (sent: CallOptions) => Promise<JobResult<Path>>,
): FileWork<JobResult<Path>> {
  type Current = Attempt<JobResult<Path>>;
  const jobs: JobsPath = path;
  const [attempt, setAttempt] = useStored<Current | undefined>(`work.${jobs}`, undefined);

  async function upload({ id, fileId, fields }: Current): Promise<true> {
    const { signal } = uploads.set(jobs, new AbortController()).get(jobs)!;
    const file = await findFile(fileId);
    if (!file) throw new Error('The browser no longer has this file. Choose it again.');
    const sent = { body: toForm({ ...fields, file }), signal };
    const isSmall = atOnce && file.size <= LARGEST_AT_ONCE;
    const taken = isSmall ? { result: await atOnce(sent) } : { jobId: (await call(`POST ${jobs}`, sent)).id };
    setAttempt((latest) => (latest?.id === id ? { ...latest, ...taken } : latest));
    return true;
  }
  // Never again by itself: a server that refuses a large file may just hang up, which looks like a cut network.
  const uploading = useQuery({
    queryKey: ['upload', attempt?.id],
    queryFn: () => upload(attempt!),
    enabled: !!attempt && !attempt.jobId && !attempt.result,
    retry: false,
    retryOnMount: false,
    refetchOnWindowFocus: false,
  });
  const polling = useCall(
    `GET ${jobs}/:id`,
    { params: { id: attempt?.jobId ?? '' } },
    {
      enabled: !!attempt?.jobId,
      refetchInterval: ({ state }) => isRunning(state.data) && !hasCode(state.error, 'not_found') && POLL_MILLISECONDS,
      staleTime: ({ state }) => (isRunning(state.data) ? 0 : Infinity),
    },
  );
  const job = polling.data;

  async function endAttempt(): Promise<void> {
    uploads.get(jobs)?.abort();
    if (!attempt?.jobId) return;
    await call(`DELETE ${jobs}/:id`, { params: { id: attempt.jobId } }).catch((error: Error) => {
      if (!hasCode(error, 'not_found')) throw error;
    });
  }
  function begin(next: Pick<Current, 'fileId' | 'fileName' | 'fields'>): void {
    // An earlier job that cannot be deleted now expires on the server.
    endAttempt().catch(() => {});
    if (attempt && attempt.fileId !== next.fileId) dropFile(attempt.fileId);
    setAttempt({ id: randomId(), ...next });
  }

  const result = attempt?.result ?? (job?.result as JobResult<Path> | undefined);
  const error = result ? null : (uploading.error ?? polling.error ?? jobFailure(job));
  return {
    attempt,
    result,
    error,
    progress: attempt && !result && !error ? (job?.progress ?? 0) : undefined,
    isQueued: job?.status === 'waiting',
    start: (file, fields) => begin({ fileId: keepFile(file), fileName: file.name, fields }),
    repeat: (fields = attempt!.fields) => begin({ fileId: attempt!.fileId, fileName: attempt!.fileName, fields }),
    async remove() {
      await endAttempt();
      dropFile(attempt!.fileId);
      setAttempt(undefined);
    },
  };
}
