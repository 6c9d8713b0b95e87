import { keepPreviousData } from '@tanstack/react-query';
import type { PartialAnalysis, Task } from '@bolchal/nlp';
import { single } from '../data/call';
import { useCall, useSettled } from '../data/queries';

export type Asked = { readonly text: string; readonly tasks: readonly Task[]; readonly labels?: readonly string[] };
type Analyzed = { result?: PartialAnalysis; error: Error | null; isStale: boolean };

const PAUSE_MILLISECONDS = 200;

/** Analyzes once the typing pauses. The last result stays while the next is on its way. */
export function useAnalysis(asked: Asked): Analyzed {
  const wanted = JSON.stringify(asked);
  const settled = useSettled(wanted, PAUSE_MILLISECONDS);
  const body: Asked = JSON.parse(settled);
  const enabled = !!body.text.trim() && body.tasks.length > 0;
  const options = { enabled, placeholderData: keepPreviousData, staleTime: Infinity };
  const { data, error, isPlaceholderData } = useCall('POST /v1/analyze', { body }, options);
  return {
    result: enabled ? data && single(data) : undefined,
    error,
    isStale: isPlaceholderData || settled !== wanted,
  };
}
