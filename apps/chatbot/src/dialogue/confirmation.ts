import { newReference } from '@bolchal/store';

const FRESH_MILLISECONDS = 10 * 60 * 1000;

/** A proposal as the passenger has it before them. Its button carries the `id`. */
export type Showing = { readonly id: string; readonly at: string };

const isFresh = ({ at }: Showing, now: Date): boolean => now.getTime() - Date.parse(at) <= FRESH_MILLISECONDS;

/** An unchanged proposal keeps its id while it is fresh, so that its earlier buttons go on working. */
export function show(now: Date, unchanged?: Showing): Showing {
  return { id: unchanged && isFresh(unchanged, now) ? unchanged.id : newReference('P'), at: now.toISOString() };
}

/** What a plain yes to the proposal `meant` comes to. */
export function judgeYes(showing: Showing | undefined, meant: string | undefined, now: Date) {
  if (!showing || !isFresh(showing, now)) return 'lapsed';
  return meant === showing.id ? 'agreed' : 'superseded';
}
