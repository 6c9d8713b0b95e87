import type { RouteName } from '../routes';
import { readStored, useStored, writeStored } from './stored';

export type KeyKind = 'api' | 'staff';
/** `refusal` is what the server said when it last turned the key, or its absence, away. */
type KeyState = { readonly key?: string; readonly refusal?: string };

const storedAs = (kind: KeyKind): string => `key.${kind}`;

/** The passenger's routes get no key, since one would make the operator the owner of the conversation. */
export function keyKindFor(route: RouteName): KeyKind | undefined {
  if (route.includes(' /v1/staff/')) return 'staff';
  return route.includes(' /v1/chat') ? undefined : 'api';
}

export const readKey = (kind: KeyKind): string | undefined => readStored<KeyState>(storedAs(kind))?.key;

export function noteRefusal(kind: KeyKind, key: string | undefined, refusal: string): void {
  // A slow answer to an earlier key says nothing of the present one.
  if (key === readKey(kind)) writeStored(storedAs(kind), { key, refusal } satisfies KeyState);
}

/** A key is kept for as long as its tab is open. */
export function useKey(kind: KeyKind): [KeyState, (key?: string) => void] {
  const [state, set] = useStored<KeyState>(storedAs(kind), {});
  return [state, (key) => set({ key })];
}
