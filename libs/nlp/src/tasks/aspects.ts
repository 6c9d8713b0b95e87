import { AspectModel, categoriesSchema, type Aspect, type Categories } from '@bolchal/aspects';
import { SENTIMENT_LABELS } from '@bolchal/sentiment';
import { z } from 'zod';
import { defineTask, spanSchema, spansColumn } from '../task';

type Options = {
  /** Your own categories of aspects, each with examples. Reuse the object: it is indexed once. */
  readonly categories?: Categories;
};

const aspectSchema = spanSchema.extend({
  label: z.enum(SENTIMENT_LABELS),
  score: z.number(),
  evidence: spanSchema,
  category: z.string(),
});

export const aspects = defineTask({
  summary: 'The things that a review speaks of, with the opinion on each',
  options: {
    json: { categories: categoriesSchema.optional().describe('Your own categories of aspects, each with examples.') },
    check: ({ categories }: Options) => categories,
  },
  result: z.object({ aspects: z.array(aspectSchema) }),
  async open(models, categories) {
    const categorizer = models.categorizer(categories);
    const model = await models.onTrunk('aspects', AspectModel.open);
    return {
      covers: { languages: model.languages, otherwise: () => ({ aspects: [] }) },
      branch: () => model.branch,
      async decode({ text, money }, reading): Promise<{ aspects: Aspect[] }> {
        const categorized = model
          .opinions(text, reading, model.terms(reading, money))
          .map(async (opinion) => ({ ...opinion, category: await categorizer.categorize(opinion.text) }));
        return { aspects: await Promise.all(categorized) };
      },
    };
  },
  columns: [spansColumn('aspects', ({ category, label }: Aspect) => `${category}, ${label}`)],
});
