import { useCallback, useState, useSyncExternalStore } from 'react';

/** A tab's values end when it is closed. A browser's stay, and all its tabs share them. */
type Scope = 'tab' | 'browser';
export type SetStored<Value> = (next: Value | ((last: Value) => Value)) => void;

const PREFIX = 'bolchal.';
// Parsed once, so that a value keeps its identity between drawings. It also holds what the storage refused.
const values = new Map<string, unknown>();
const listeners = new Set<() => void>();

const storage = (scope: Scope): Storage => (scope === 'tab' ? sessionStorage : localStorage);

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

export function readStored<Value>(name: string, scope: Scope = 'tab'): Value | undefined {
  if (!values.has(name)) {
    try {
      values.set(name, JSON.parse(storage(scope).getItem(PREFIX + name) ?? 'null') ?? undefined);
    } catch {
      values.set(name, undefined);
    }
  }
  return values.get(name) as Value | undefined;
}

export function writeStored(name: string, value: unknown, scope: Scope = 'tab'): void {
  values.set(name, value);
  try {
    // First, so that a value that is too large leaves no older one behind.
    storage(scope).removeItem(PREFIX + name);
    if (value !== undefined) storage(scope).setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // A full or forbidden storage costs only the copy for the next reload.
  }
  for (const notify of listeners) notify();
}

/** Like `useState`, but the value outlives a reload and a change of page. It must be JSON. */
export function useStored<Value>(name: string, initial: Value, scope: Scope = 'tab'): [Value, SetStored<Value>] {
  const [first] = useState(initial);
  const value = useSyncExternalStore(subscribe, () => readStored<Value>(name, scope)) ?? first;
  const set = useCallback<SetStored<Value>>(
    (next) => writeStored(name, next instanceof Function ? next(readStored<Value>(name, scope) ?? first) : next, scope),
    [name, scope, first],
  );
  return [value, set];
}
