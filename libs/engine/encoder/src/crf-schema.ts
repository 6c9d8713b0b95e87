import { z } from 'zod';

/** How a tagger's manifest holds its CRF. */
export const crfSchema = z.object({ tags: z.array(z.string()), transitions: z.array(z.array(z.number())) });
