import { MappedText } from './mapped-text';
import { repairMojibake } from './mojibake';

const LOOK_ALIKES: Readonly<Record<string, string>> = {
  अा: 'आ',
  अो: 'ओ',
  अौ: 'औ',
  आे: 'ओ',
  आै: 'औ',
  एे: 'ऐ',
  र्इ: 'ई',
  'ाे': 'ो',
  'ाै': 'ौ',
  অা: 'আ',
  'ত্\u200d': 'ৎ',
  'ണ്\u200d': 'ൺ',
  'ന്\u200d': 'ൻ',
  'ര്\u200d': 'ർ',
  'ല്\u200d': 'ൽ',
  'ള്\u200d': 'ൾ',
};
const LOOK_ALIKE = new RegExp(Object.keys(LOOK_ALIKES).join('|'), 'g');

/** Repairs a text's encoding, and keeps the way back to the original offsets. */
export function normalizeMapped(text: string): MappedText {
  return repairMojibake(MappedText.of(text))
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\P{M}\p{M}+|[\u0958-\u095f\u09dc-\u09df\u0a33\u0a36\u0a59-\u0a5e\u0b5c\u0b5d]/gu, ([cluster]) =>
      cluster.normalize('NFC'),
    )
    .replace(LOOK_ALIKE, ([typed]) => LOOK_ALIKES[typed]!);
}

export function normalize(text: string): string {
  return normalizeMapped(text).text;
}
