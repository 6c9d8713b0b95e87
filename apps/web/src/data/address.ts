import { useSearchParams } from 'react-router';

/** One value in the address's query. It adds a step for the Back button only with `isStep`. */
export function useAddressParam(name: string, usual = '', { isStep = false } = {}): [string, (next?: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(next = usual): void {
    const changed = new URLSearchParams(params);
    if (next === usual) changed.delete(name);
    else changed.set(name, next);
    setParams(changed, { replace: !isStep });
  }
  return [params.get(name) ?? usual, set];
}

/** A set of ticked names in the address's query, and the function that ticks or clears one. */
export function useAddressList<Name extends string>(
  param: string,
  usual: readonly Name[] = [],
): [Name[], (name: Name) => void] {
  const [joined, set] = useAddressParam(param, usual.join());
  const names = joined.split(',').filter(Boolean) as Name[];
  return [names, (name) => set(toggled(names, name).join())];
}

export const toggled = <Item>(items: readonly Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
