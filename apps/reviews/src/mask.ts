import type { Review } from '@bolchal/review-views';
import { findPii } from '@bolchal/values';

// Columns that say who wrote a review, which no pattern could find in their values.
const PERSONAL_COLUMN =
  /^(?:name|by|from|नाम)$|(?:user|author|reviewer|customer|buyer|profile|display|full|first|last|nick)(?:name|id|image|url)|^(?:user|author|reviewer|customer|buyer)$|e?mail|^(?:phone|mobile|contact)(?:no|number)?$|address/;

/** Hides personal data behind as many dots, so that every span keeps its place. */
export function hidden(text: string): string {
  return findPii(text).reduce(
    (rest, { start, end }) => rest.slice(0, start) + '•'.repeat(end - start) + rest.slice(end),
    text,
  );
}

export function masked(review: Review): Review {
  const isPersonal = (name: string): boolean => PERSONAL_COLUMN.test(name.toLowerCase().replace(/[\s_.-]/g, ''));
  const fields = Object.entries(review.fields).map(([name, value]) => [name, isPersonal(name) ? '•••' : hidden(value)]);
  return { ...review, text: hidden(review.text), fields: Object.fromEntries(fields) };
}
