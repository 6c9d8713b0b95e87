import type { Branch, Reading } from '@bolchal/encoder';
import type { Name } from './entity';

export const TAGGERS = ['transformer', 'bilstm'] as const;
export type TaggerName = (typeof TAGGERS)[number];

/** Finds people, organizations and places. One that has a `branch` needs the trunk's reading with that branch. */
export type Tagger = {
  readonly branch?: Branch;
  findNames(text: string, reading?: Reading): Promise<Name[]>;
};
