import { textsSchema } from '@bolchal/dialogue';
import type { Answer, Bolchal } from '@bolchal/nlp';
import { lazily } from '@bolchal/runtime';
import { z } from 'zod';

const text = z.string().trim().regex(/\p{L}/u, 'Write some words');
export const faqSchema = z.array(z.strictObject({ questions: z.array(text).min(1), answer: textsSchema }));
export type FaqEntry = z.infer<typeof faqSchema>[number];

/** The entry that answers a question, if any does. */
export type Faq = (question: string) => Promise<FaqEntry | undefined>;

// Stricter than `answer` alone: each of an entry's many wordings is one more chance for a near miss to pass.
const LEAST_ANSWER_SCORE = 0.7;
const LEAST_SEARCH_SCORE = 0.4;
const SAME_WORDING_SCORE = 0.85;
// A weaker answer stands if the search puts its entry well ahead of every other.
const LEAST_LEADING_SCORE = 0.5;
const LEAST_LEAD = 0.15;
const WORDINGS_COMPARED = 12;

const isSure = ({ score, passage }: Answer): boolean =>
  passage.score >= (score >= LEAST_ANSWER_SCORE ? LEAST_SEARCH_SCORE : SAME_WORDING_SCORE);

export function openFaq(entries: readonly FaqEntry[], nlp: Bolchal): Faq {
  const passages = entries.flatMap(({ questions }, entry) => questions.map((text) => ({ text, entry })));
  const index = lazily(() => nlp.index(passages));
  return async (question) => {
    const answer = await (await index()).answer(question);
    if (!answer) return undefined;
    const { entry } = passages[answer.passage.index]!;
    if (isSure(answer)) return entries[entry];
    const found = await (await index()).search(question, { top: WORDINGS_COMPARED });
    const best = (isOwn: boolean): number =>
      found.find((each) => (passages[each.index]!.entry === entry) === isOwn)?.score ?? 0;
    return best(true) >= Math.max(LEAST_LEADING_SCORE, best(false) + LEAST_LEAD) ? entries[entry] : undefined;
  };
}
