import type { Range } from '@bolchal/text';
import { findSecrets } from '@bolchal/values';

/** Hides secrets sign for sign, so that spans into the text keep their places. `secrets` are in the text's order. */
export function blankSecrets(text: string, secrets: readonly Range[] = findSecrets(text), sign = '•'): string {
  let blanked = '';
  for (const { start, end } of secrets) blanked = (blanked + text.slice(blanked.length, start)).padEnd(end, sign);
  return blanked + text.slice(blanked.length);
}
