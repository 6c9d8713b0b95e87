import type { Analysis, AnalyzeOptions, Bolchal } from '@bolchal/nlp';
import { newPace } from '@bolchal/runtime';
import { backgroundModels, storedEntry, type StoredEntry } from '../entries';
import { ownCategories, type ReviewSet } from '../sets';
import type { Sorted } from './sort-out';

const TASKS = ['language', 'sentiment', 'problems', 'aspects'] as const;

export type Labels = {
  readonly analysis: Analysis<(typeof TASKS)[number]>;
  readonly entry?: StoredEntry;
};
/** Only a new text has labels. */
export type Judged = Sorted & { readonly labels?: Labels };
export type JudgeOptions = Pick<AnalyzeOptions, 'signal' | 'background'> & { readonly isSearchable: boolean };

/** Labels the new texts and makes their search entries, with one pass through the trunk for each. */
export async function judge(
  sorted: readonly Sorted[],
  set: ReviewSet,
  nlp: Bolchal,
  { isSearchable, ...scheduling }: JudgeOptions,
): Promise<Judged[]> {
  const unread = sorted.filter(({ review, hasNewText }) => hasNewText && review.text);
  const analyses = await nlp.analyze(
    unread.map(({ review }) => review.text),
    { tasks: isSearchable ? [...TASKS, 'embedding'] : TASKS, categories: ownCategories(set), ...scheduling },
  );
  const labels = new Map<Sorted, Labels>();
  const pace = newPace();
  for (const [index, { embedding, ...analysis }] of analyses.entries()) {
    await pace();
    const models = { ...backgroundModels(nlp), embed: async () => embedding };
    const entry = embedding?.length ? await storedEntry(analysis.text, models) : undefined;
    labels.set(unread[index]!, { analysis, entry });
  }
  return sorted.map((each) => ({ ...each, labels: labels.get(each) }));
}
