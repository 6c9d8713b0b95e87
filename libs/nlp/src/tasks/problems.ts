import { PROBLEM_TYPES, ProblemModel } from '@bolchal/problems';
import { z } from 'zod';
import { defineTask, spanSchema } from '../task';

export const problems = defineTask({
  summary: 'What went wrong for the customer, with the clause that says so',
  result: z.object({
    problems: z.array(z.object({ type: z.enum(PROBLEM_TYPES), score: z.number(), evidence: spanSchema })),
  }),
  async open(models) {
    const model = await models.onTrunk('problems', ProblemModel.open);
    return {
      covers: { languages: model.languages, otherwise: () => ({ problems: [] }) },
      branch: () => model.branch,
      decode: ({ text }, reading) => ({ problems: model.find(text, reading) }),
    };
  },
  columns: [
    {
      name: 'problems',
      value: ({ problems }) => problems,
      show: ({ problems }) => problems.map(({ type, evidence }) => `${evidence.text} (${type})`).join(' · ') || '-',
    },
  ],
});
