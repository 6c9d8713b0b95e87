import type { Branch, Reading } from '@bolchal/encoder';
import { blendTaggers, openBilstmTagger, openTransformerTagger, TAGGERS } from '@bolchal/entities';
import type { Tagged, Tagger, TaggerName } from '@bolchal/entities';
import { oneOf } from '@bolchal/text';
import { z } from 'zod';
import type { Models } from './models';
import type { Subject } from './subject';

export type TaggerOption = {
  /** Which model finds names: `transformer`, the quick `bilstm`, or by default `both`, which is the most accurate. */
  readonly tagger?: TaggerName;
};

export const taggerOption = {
  json: { tagger: z.enum(TAGGERS).optional() },
  check: ({ tagger = 'both' }: TaggerOption): TaggerName => oneOf('tagger', tagger, TAGGERS),
};

type NameFinder = {
  readonly branch: (subject: Subject) => Promise<Branch | undefined>;
  find(subject: Subject, reading: Reading): Promise<Tagged[]>;
};

async function openTagger(models: Models, name: TaggerName): Promise<Tagger> {
  if (name === 'transformer') return models.onTrunk('entities', openTransformerTagger);
  if (name === 'bilstm') return models.open('entities-bilstm', (path) => openBilstmTagger(path, models.inference));
  return blendTaggers(await openTagger(models, 'transformer'), await openTagger(models, 'bilstm'));
}

/** Tags a text once, however many tasks want its names. */
export async function openNameFinder(models: Models, name: TaggerName): Promise<NameFinder> {
  const tagger = await openTagger(models, name);
  return {
    branch: async ({ text, words }) => tagger.sharedBranch?.(text, words),
    find(subject, reading) {
      const { text, words } = subject;
      return subject.once('names', async () =>
        tagger.decode(text, words, await tagger.emissions(text, words, reading)),
      );
    },
  };
}
