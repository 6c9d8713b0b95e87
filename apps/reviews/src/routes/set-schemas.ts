import { jobSchema } from '@bolchal/jobs';
import { importOutcomeSchema } from '@bolchal/review-views';
import { z } from 'zod';

// An import that 0.2.0 finished lacks these.
const storedOutcome = importOutcomeSchema.partial({ ratingOnly: true, updated: true, notes: true });
export type StoredOutcome = z.infer<typeof storedOutcome>;

export const importJob = jobSchema(storedOutcome);

export const setSchema = z.object({
  id: z.string(),
  name: z.string(),
  categories: z.record(z.string(), z.array(z.string()).readonly()),
  problemTypes: z
    .array(z.object({ name: z.string(), description: z.string(), examples: z.array(z.string()).readonly() }))
    .describe('Those that were added to the built-in ones.'),
  isUpdating: z.boolean().describe('Whether categories, problems or themes are still being worked out.'),
  unread: z.int().describe('The reviews of an older data set that have not yet been read for problems.'),
  columns: z.array(
    z.object({ name: z.string(), values: z.array(z.string()).optional().describe('Only where they are few.') }),
  ),
  imports: z.array(importJob.extend({ file: z.string() })),
});
export type DescribedSet = z.infer<typeof setSchema>;
