import { z } from 'zod';
import { route, type Call, type Route } from './route';

type OwnedJobs = {
  get(owner: string, id: string, kind: string): Promise<{ id: string }>;
  cancel(owner: string, id: string): Promise<unknown>;
  delete(owner: string, id: string): Promise<unknown>;
};

/** The routes that cancel and delete the jobs of one kind at `path`. */
export function endingRoutes(jobs: OwnedJobs, kind: string, path: string): Route[] {
  const askedId = async ({ owner, request }: Call<unknown>): Promise<string> =>
    (await jobs.get(owner, String(request.params.id), kind)).id;
  return [
    route({
      method: 'post',
      path: `${path}/cancel`,
      summary: 'Stops a job, and deletes its file',
      schema: z.object({}).optional(),
      handle: async (call) => jobs.cancel(call.owner, await askedId(call)),
    }),
    route({
      method: 'delete',
      path,
      summary: 'Deletes a job, with its result',
      schema: z.object({}),
      async handle(call) {
        await jobs.delete(call.owner, await askedId(call));
        return { deleted: true };
      },
    }),
  ];
}
