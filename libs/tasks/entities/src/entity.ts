import type { Span } from '@bolchal/text';
import type { DateValue, Money } from '@bolchal/values';

export const NAME_TYPES = ['PER', 'ORG', 'LOC'] as const;
export type NameType = (typeof NAME_TYPES)[number];

/** `id` is there when the name is on the caller's own list. */
export type Name = Span & { type: NameType; score: number; id?: string };

/** What a tagger finds. A street address is personal data, and as an entity one place. */
export type Tagged = Span & { type: NameType | 'ADDRESS'; score: number };

export type Entity =
  | Name
  | (Span & { type: 'DATE'; score: number; value?: DateValue })
  | (Span & { type: 'CUR'; score: number; value: Money });
