import { z } from 'zod';
import { deletedSchema } from './replies';
import { route, type Call } from './route';

type OwnedJobs<Job> = {
  get(owner: string, id: string, kind: string): Promise<{ id: string }>;
  cancel(owner: string, id: string): Promise<NoInfer<Job>>;
  delete(owner: string, id: string): Promise<unknown>;
};

/** The routes that cancel and delete the jobs of one kind at `path`. */
export function endingRoutes<Path extends string, Job>(
  jobs: OwnedJobs<Job>,
  kind: string,
  path: Path,
  jobSchema: z.ZodType<Job>,
) {
  const askedId = async ({ owner, request }: Call<unknown>): Promise<string> =>
    (await jobs.get(owner, String(request.params.id), kind)).id;
  return [
    route({
      method: 'post',
      path: `${path}/cancel`,
      summary: 'Stops a job, and deletes its file',
      schema: z.object({}).optional(),
      reply: jobSchema,
      handle: async (call) => jobs.cancel(call.owner, await askedId(call)),
    }),
    route({
      method: 'delete',
      path,
      summary: 'Deletes a job, with its result',
      schema: z.object({}),
      reply: deletedSchema,
      async handle(call) {
        await jobs.delete(call.owner, await askedId(call));
        return { deleted: true };
      },
    }),
  ];
}
