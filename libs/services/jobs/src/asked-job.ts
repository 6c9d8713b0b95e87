import type { Job } from './job';
import type { Jobs } from './jobs';

type Asking = { readonly owner: string; readonly request: { readonly params: Record<string, unknown> } };

/** The job that a route's `:id` names, if it is of this kind and is the caller's. */
export const askedJob = <Result>(jobs: Jobs, kind: string, { owner, request }: Asking): Promise<Job<Result>> =>
  jobs.get(owner, String(request.params.id), kind);
