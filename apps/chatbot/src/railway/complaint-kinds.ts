import type { Bolchal } from '@bolchal/nlp';
import { COMPLAINT_CATEGORIES, PRIORITIES, type Complaint } from '@bolchal/railway';
import { lazily } from '@bolchal/runtime';
import { z } from 'zod';

/** The shape of complaints.yml. */
export const complaintKindsSchema = z.partialRecord(
  z.enum(COMPLAINT_CATEGORIES),
  z.strictObject({ priority: z.enum(PRIORITIES), examples: z.array(z.string()).min(2) }),
);
export type ComplaintKinds = z.infer<typeof complaintKindsSchema>;

/** A first category and priority for a complaint, which staff may change. */
export type ComplaintSorter = (details: string) => Promise<Pick<Complaint, 'category' | 'priority'>>;

export function openComplaintSorter(kinds: ComplaintKinds, nlp: Bolchal): ComplaintSorter {
  const examples = Object.entries(kinds).flatMap(([label, kind]) => kind.examples.map((text) => ({ text, label })));
  const classifier = lazily(() => nlp.train(examples, { method: 'encoder' }));
  return async (details) => {
    const { label } = await (await classifier()).classify(details);
    const category = COMPLAINT_CATEGORIES.find((each) => each === label) ?? 'other';
    return { category, priority: kinds[category]?.priority };
  };
}
