import type { findDates, findMoney } from '@bolchal/values';
import type { Entity, Name } from './entity';

const size = ({ start, end }: Entity): number => end - start;

/**
 * Adds the grammar's dates and amounts to a tagger's names, in the order of the text. Of two that overlap the value
 * stays, unless it lies inside a longer name, as in "15 August Marg".
 */
export function withValues(
  names: readonly Name[],
  money: ReturnType<typeof findMoney>,
  dates: ReturnType<typeof findDates>,
): Entity[] {
  const candidates: Entity[] = [
    ...money.map(({ value, ...span }) => ({ ...span, type: 'CUR' as const, score: 1, value })),
    ...dates.map(({ value, ...span }) => ({
      ...span,
      type: 'DATE' as const,
      score: 1,
      ...(value && { value }),
    })),
    ...names,
  ];
  const kept: Entity[] = [];
  for (const entity of candidates.sort((left, right) => left.start - right.start || size(right) - size(left))) {
    const last = kept.at(-1);
    if (!last || last.end <= entity.start) kept.push(entity);
    else if (isValue(entity) && !isValue(last) && entity.end >= last.end) kept[kept.length - 1] = entity;
  }
  return kept;
}

function isValue({ type }: Entity): boolean {
  return type === 'CUR' || type === 'DATE';
}
