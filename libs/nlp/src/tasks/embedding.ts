import { z } from 'zod';
import { defineTask } from '../task';

export const embedding = defineTask({
  summary: "The text's meaning as a vector, for search and clustering",
  result: z.object({ embedding: z.array(z.number()) }),
  async open(models) {
    const embedder = await models.embedder();
    return {
      branch: () => embedder.branch,
      decode: ({ words }, reading) => ({ embedding: words.length ? embedder.vector(reading) : [] }),
    };
  },
  columns: [
    { name: 'embedding', value: ({ embedding }) => embedding, show: ({ embedding }) => `${embedding.length} numbers` },
  ],
});
