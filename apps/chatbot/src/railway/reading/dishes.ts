import { createLinker } from '@bolchal/nlp';
import type { Dish, Portion } from '@bolchal/railway';
import { findExpectedNumbers } from '@bolchal/values';
import { wordKeys, Message } from '../../understanding/message';
import type { Vocabulary } from '../../understanding/vocabulary';
import { isWithdrawn } from '../../understanding/withdrawn';

export const MOST_OF_A_DISH = 20;

/** The dishes that a text orders. It gives none if a part could be either of two, as "biryani" can. */
export function readPortions(text: string, menu: readonly Dish[], vocabulary: Vocabulary): Portion[] {
  const { dishes, servings, withdrawn } = vocabulary;
  const named = menu.map(({ id, name, hindiName = '' }) => ({ id, keys: wordKeys(`${name} ${hindiName}`) }));
  const menuWords = new Set(named.flatMap(({ keys }) => keys).filter((key) => /\p{L}/u.test(key)));
  const link = createLinker([...menuWords].map((key) => ({ id: key, names: [key] })));
  const message = new Message(text);
  const { words } = message;
  const keys = words.map(({ key }, at) => dishes.from(words, at)?.value ?? link(key)?.id ?? '');

  const counts = new Map<string, number>();
  for (let at = 0; at < words.length; at++) {
    let fitting = named.filter((dish) => dish.keys.includes(keys[at]!));
    if (!fitting.length) continue;
    const start = at;
    for (; fitting.some((dish) => dish.keys.includes(keys[at + 1]!)); at++) {
      fitting = fitting.filter((dish) => dish.keys.includes(keys[at + 1]!));
    }
    if (isWithdrawn(message, message.textRange(start, at + 1), withdrawn)) continue;
    const before = words[servings.before(words, start) ? start - 2 : start - 1];
    // Beside its dish, "do" is a number and not the verb.
    const after = words.slice(at + 2).every(({ key }) => servings.has(key))
      ? words[at + 1]?.key.match(/^x?\d+$/)
      : null;
    const count = findExpectedNumbers(before?.key ?? '')[0]?.value ?? Number(after?.[0].replace('x', '') ?? 1);
    if (fitting.length > 1) return [];
    counts.set(fitting[0]!.id, (counts.get(fitting[0]!.id) ?? 0) + count);
  }
  const portions = [...counts].map(([id, count]) => ({ id, count }));
  return portions.every(({ count }) => Number.isInteger(count) && count >= 1 && count <= MOST_OF_A_DISH)
    ? portions
    : [];
}
