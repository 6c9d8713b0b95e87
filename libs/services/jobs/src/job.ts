import { z } from 'zod';

const jobState = z.object({
  id: z.string(),
  status: z.enum(['waiting', 'running', 'done', 'failed', 'cancelled']),
  progress: z.number(),
  createdAt: z.iso.datetime(),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
});

/** A job as its owner sees it. It has a `result` once it is done, or an `error` if it has failed. */
export const jobSchema = <Result extends z.ZodType>(result: Result) => jobState.extend({ result: result.optional() });

export type Job<Result = unknown> = z.infer<typeof jobState> & { result?: Result };
export type Status = Job['status'];
