import { z } from 'zod';

export const pipelineInput = z.object({
  input: z.array(z.object({ source: z.string() })).nullish(),
  audio: z.array(z.object({ audioContent: z.string().nullish() })).nullish(),
});

export const pipelineOutput = z.array(z.object({ source: z.string(), target: z.array(z.string()).optional() }));

/** One kind of step in Bhashini's pipeline. `texts` is what the next step works on. */
export type PipelineTask = {
  readonly maxBodyBytes?: number;
  run(
    step: unknown,
    data: z.infer<typeof pipelineInput>,
    signal: AbortSignal,
  ): Promise<{ output: z.infer<typeof pipelineOutput>; texts: string[] }>;
};
