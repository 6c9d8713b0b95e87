import { normalize } from './normalize';

/** One form for the ways in which people type a label: "Spam", "spam." and "ｓｐａｍ". */
export const foldLabel = (label: string): string =>
  normalize(label.normalize('NFKC'))
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=[\p{L}\p{M}])[.।]$/u, '');
