// What the dashboard keeps in its address.
import type { Filter } from '@bolchal/review-views';
import { useSearchParams } from 'react-router';
import { useAddressParam } from '../data/address';

/** The reviews behind a number, or those that a search finds. */
export type Opened = { readonly filter: Filter; readonly title: string; readonly query?: string };

/** An address may have been cut short or mistyped. */
function parseObject(json: string | null): object | undefined {
  try {
    const value = JSON.parse(json ?? '');
    return typeof value === 'object' && value ? value : undefined;
  } catch {
    return undefined;
  }
}

export function useFilter(): [Filter, (changes: Filter) => void] {
  const [params, setParams] = useSearchParams();
  const given = (name: string): string | undefined => params.get(name) ?? undefined;
  const filter = {
    ...{ from: given('from'), to: given('to'), product: given('product'), language: given('language') },
    rating: Number(given('rating')) || undefined,
    fields: parseObject(params.get('fields')) as Filter['fields'],
  };
  function change(changes: Filter): void {
    const changed = new URLSearchParams(params);
    for (const [name, value] of Object.entries(changes)) {
      const text = typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');
      if (text === '' || text === '{}') changed.delete(name);
      else changed.set(name, text);
    }
    setParams(changed, { replace: true });
  }
  return [filter, change];
}

export function useOpened(): [Opened | undefined, (opened?: Opened) => void] {
  const [json, set] = useAddressParam('open', '', { isStep: true });
  const opened = parseObject(json) as Partial<Opened> | undefined;
  const list = opened && { filter: { ...opened.filter }, title: String(opened.title), query: opened.query };
  return [list, (next) => set(next && JSON.stringify(next))];
}

/** A number's own filter, within the page's. */
export function narrowed(filter: Filter, own: Filter): Filter {
  const ends = (end: 'from' | 'to'): string[] => [filter[end], own[end]].filter((day) => day !== undefined).sort();
  const fields = (filter.fields ?? own.fields) && { ...filter.fields, ...own.fields };
  return { ...filter, ...own, fields, from: ends('from').at(-1), to: ends('to')[0] };
}
