import { overlap, spanOf, type Range, type Span } from '@bolchal/text';
import { ACTIONS, HARMS, type Action, type Harm } from './policy';

/** `language` means that the model does not cover the post's. */
export const REASONS = [...HARMS, 'obscenity', 'block_list', 'personal_data', 'language'] as const;
export type Reason = (typeof REASONS)[number];

export type Moderation = {
  action: Action;
  /** Empty where the language is not covered. */
  scores: Partial<Record<Harm, number>>;
  /** The strictest first; none for `allow`. */
  reasons: Reason[];
  evidence: (Span & { reason: Reason })[];
};

/** One ground for not allowing a post. */
export type Ground = { readonly action: Action; readonly reason: Reason; readonly places: readonly Range[] };

export function verdict(text: string, scores: Moderation['scores'], all: readonly Ground[]): Moderation {
  const grounds = all
    .filter(({ action }) => action !== 'allow')
    .sort((left, right) => ACTIONS.indexOf(right.action) - ACTIONS.indexOf(left.action));
  // The shortest of places that overlap is the most telling.
  const places = grounds
    .flatMap(({ places, reason }) => places.map(({ start, end }) => ({ ...spanOf(text, start, end), reason })))
    .sort((left, right) => left.start - right.start);
  const evidence: Moderation['evidence'] = [];
  for (const place of places) {
    const last = evidence.at(-1);
    if (!last || !overlap(last, place)) evidence.push(place);
    else if (place.text.length < last.text.length) evidence[evidence.length - 1] = place;
  }
  const reasons = [...new Set(grounds.map(({ reason }) => reason))];
  // Someone who may be in danger must reach a person, however the rest of the post is judged.
  const action = reasons.includes('self_harm') ? 'review' : (grounds[0]?.action ?? 'allow');
  return { action, scores, reasons, evidence };
}
