import type { Range } from '@bolchal/text';
import { classScores, type ClassScores } from './classification';

export type TypedRange = Range & { readonly type: string };
export type EntityPair = { readonly expected: readonly TypedRange[]; readonly predicted: readonly TypedRange[] };
export type EntityReport = ClassScores & { types: Record<string, ClassScores> };

/** The entities of IOB2 tags as ranges of positions. As in seqeval's strict mode, only a `B-` tag opens one. */
export function entitiesOfTags(tags: readonly string[]): TypedRange[] {
  return tags.flatMap((tag, start) => {
    if (!tag.startsWith('B-')) return [];
    const type = tag.slice(2);
    let end = start + 1;
    while (tags[end] === `I-${type}`) end++;
    return [{ type, start, end }];
  });
}

/** Micro-averaged scores: an entity counts only when its type and both of its ends are right. */
export function entityReport(pairs: readonly EntityPair[]): EntityReport {
  const entityKey = ({ type, start, end }: TypedRange): string => `${type} ${start} ${end}`;
  const expected = pairs.flatMap((pair) => pair.expected);
  const predicted = pairs.flatMap((pair) => pair.predicted);
  const correct = pairs.flatMap((pair) => {
    const keys = new Set(pair.expected.map(entityKey));
    return pair.predicted.filter((entity) => keys.has(entityKey(entity)));
  });
  const scoresFor = (type: string): ClassScores => {
    const count = (entities: TypedRange[]): number => entities.filter((entity) => entity.type === type).length;
    return classScores(count(correct), count(predicted), count(expected));
  };
  const types = [...new Set([...expected, ...predicted].map(({ type }) => type))].sort();
  return {
    ...classScores(correct.length, predicted.length, expected.length),
    types: Object.fromEntries(types.map((type) => [type, scoresFor(type)])),
  };
}
