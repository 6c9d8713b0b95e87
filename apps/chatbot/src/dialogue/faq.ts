import { textsSchema } from '@bolchal/dialogue';
import type { Bolchal } from '@bolchal/nlp';
import { lazily } from '@bolchal/runtime';
import { z } from 'zod';

const text = z.string().trim().regex(/\p{L}/u, 'Write some words');
export const faqSchema = z.array(z.strictObject({ questions: z.array(text).min(1), answer: textsSchema }));
export type FaqEntry = z.infer<typeof faqSchema>[number];

/** The entry closest to a question, if any is close at all. */
export type Faq = (question: string) => Promise<(FaqEntry & { isSure: boolean }) | undefined>;

// Between the two, an answer is often beside the point.
const LEAST_SCORE = 0.5;
const SURE_SCORE = 0.72;

export function openFaq(entries: readonly FaqEntry[], nlp: Bolchal): Faq {
  const passages = entries.flatMap((entry) => entry.questions.map((question) => ({ question, entry })));
  const questions = passages.map(({ question }) => question);
  const index = lazily(() => nlp.index(questions));
  return async (question) => {
    if (!questions.length) return undefined;
    const [best] = await (await index()).search(question, { top: 1 });
    if (!best || best.score < LEAST_SCORE) return undefined;
    return { ...passages[best.index]!.entry, isSure: best.score >= SURE_SCORE };
  };
}
