import { route, type Call, type Route } from '@bolchal/server';
import { z } from 'zod';
import type { Job, Jobs } from './jobs';

/** The job that a route's `:id` names, if it is of this kind and is the caller's. */
export const askedJob = (jobs: Jobs, kind: string, { owner, request }: Call<unknown>): Promise<Job> =>
  jobs.get(owner, String(request.params.id), kind);

/** The routes that cancel and delete the jobs at `path`. */
export function endingRoutes(jobs: Jobs, kind: string, path: string): Route[] {
  return [
    route({
      method: 'post',
      path: `${path}/cancel`,
      summary: 'Stops a job, and deletes its file',
      schema: z.object({}).optional(),
      handle: async (call) => jobs.cancel(call.owner, (await askedJob(jobs, kind, call)).id),
    }),
    route({
      method: 'delete',
      path,
      summary: 'Deletes a job, with its result',
      schema: z.object({}),
      async handle(call) {
        await jobs.delete(call.owner, (await askedJob(jobs, kind, call)).id);
        return { deleted: true };
      },
    }),
  ];
}
