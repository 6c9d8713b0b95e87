import { unzipSync } from 'fflate';
import { tooLarge } from './limits';

/** The names in a zip archive, once their declared sizes are known to fit. Readers refuse a part that outgrows its own. */
export function checkedNames(bytes: Uint8Array, what: string, maxBytes: number, counts = /(?:)/): string[] {
  const names: string[] = [];
  let total = 0;
  unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      // A declared size of zero would go unchecked, so such a part counts as the most that deflate can give.
      if (counts.test(name)) total += originalSize || size * 1032;
      names.push(name);
      return false;
    },
  });
  if (total > maxBytes) throw tooLarge(`Unpacked, ${what}`, maxBytes, 'bytes');
  return names;
}
