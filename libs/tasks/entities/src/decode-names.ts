import type { EncoderWord } from '@bolchal/encoder';
import { entitiesOfTags } from '@bolchal/metrics';
import { marginals, roundScore, viterbi } from '@bolchal/sequence';
import { spanOf } from '@bolchal/text';
import { z } from 'zod';
import type { Name, NameType } from './entity';

/** IOB2 tags with `O` first, and the learned score of each tag after each other. */
export const crfSchema = z.object({ tags: z.array(z.string()), transitions: z.array(z.array(z.number())) });
export type Crf = z.infer<typeof crfSchema>;

export type DecodeNames = (text: string, words: readonly EncoderWord[], emissions: Float32Array[]) => Name[];

/** The transitions, with those ruled out by which a span would go on from outside itself. */
export const validTransitions = ({ tags, transitions }: Crf): number[][] =>
  transitions.map((row, from) =>
    row.map((score, to) => (tags[to]![0] === 'I' && tags[to]!.slice(1) !== tags[from]!.slice(1) ? -Infinity : score)),
  );

/** Turns a tagger's emissions into names. No invalid sequence of tags can come out, whatever the scores. */
export function nameDecoder(crf: Crf): DecodeNames {
  const { tags } = crf;
  const continues = tags.map((tag) => tag.startsWith('I-'));
  const transitions = validTransitions(crf);

  return (text, words, scores) => {
    // The models do not see white space, but two names on two lines of a list are not one.
    const emissions = scores.map((row, index) => {
      const opensLine = index > 0 && /[\n\r\t]/.test(text.slice(words[index - 1]!.end, words[index]!.start));
      return opensLine ? row.map((score, tag) => (continues[tag] ? -Infinity : score)) : row;
    });
    const path = viterbi({ emissions, transitions });
    const found = entitiesOfTags(path.map((tag) => tags[tag]!));
    const probabilities = found.length ? marginals({ emissions, transitions }) : [];
    return found.map(({ type, start, end }) => {
      const weakest = path
        .slice(start, end)
        .reduce((least, tag, at) => Math.min(least, probabilities[start + at]![tag]!), 1);
      return {
        ...spanOf(text, words[start]!.start, words[end - 1]!.end),
        type: type as NameType,
        score: roundScore(weakest),
      };
    });
  };
}
