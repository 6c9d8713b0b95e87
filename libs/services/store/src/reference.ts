import { randomInt } from 'node:crypto';

// Without the letters that are mistaken for digits, since people read references out on the telephone.
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/** Such as `C-7KQ2M-X9D4T`: long enough that two are never the same in practice. */
export function newReference(prefix: string): string {
  const group = (): string => Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return `${prefix}-${group()}-${group()}`;
}
