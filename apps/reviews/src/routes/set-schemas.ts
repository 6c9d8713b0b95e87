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
  isUpdating: z.boolean().describe('Whether new categories are still being applied.'),
  columns: z.array(
    z.object({ name: z.string(), values: z.array(z.string()).optional().describe('Only where they are few.') }),
  ),
  imports: z.array(importJob.extend({ file: z.string() })),
});
export type DescribedSet = z.infer<typeof setSchema>;
