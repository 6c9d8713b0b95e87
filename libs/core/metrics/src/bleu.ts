import { sum } from './classification';
import { spacedWords, type TextPair } from './error-rate';
import { ngramOverlap, type Overlap } from './ngrams';

const BLEU_SIZES = [1, 2, 3, 4];
const CHRF_SIZES = [1, 2, 3, 4, 5, 6];
const RECALL_WEIGHT = 2 ** 2;
const ENTITIES: Record<string, string> = { quot: '"', amp: '&', lt: '<', gt: '>' };

/** The "13a" words of the WMT scoring script, which sacreBLEU uses by default. */
function wmtWords(text: string): string[] {
  const plain = text
    .trimEnd()
    .replace(/<skipped>|-\n/g, '')
    .replace(/&(quot|amp|lt|gt);/g, (_, name: string) => ENTITIES[name]!);
  return spacedWords(
    ` ${plain} `
      .replace(/[{-~[-`!-&(-+:-@/]/g, ' $& ')
      .replace(/(\D)([.,])/g, '$1 $2 ')
      .replace(/([.,])(\D)/g, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  );
}

/** A corpus is scored from the sums of its pairs' counts, not from the mean of their scores. */
export function addOverlaps(totals: readonly Overlap[], more: readonly Overlap[]): Overlap[] {
  return more.map(({ shared, reference, hypothesis }, index) => ({
    shared: shared + (totals[index]?.shared ?? 0),
    reference: reference + (totals[index]?.reference ?? 0),
    hypothesis: hypothesis + (totals[index]?.hypothesis ?? 0),
  }));
}

export function bleuOverlaps({ reference, hypothesis }: TextPair): Overlap[] {
  const [wanted, given] = [wmtWords(reference), wmtWords(hypothesis)];
  return BLEU_SIZES.map((size) => ngramOverlap(wanted, given, size));
}

/** As sacreBLEU: each size with no match halves a made-up count, and a sentence too short for a size does without it. */
export function bleu(overlaps: readonly Overlap[], isSentence: boolean): number {
  const possible = overlaps.filter(({ hypothesis }) => hypothesis);
  if (!overlaps[0]?.shared || (!isSentence && possible.length < overlaps.length)) return 0;
  let smoothing = 1;
  const logs = possible.map(({ shared, hypothesis }) => Math.log((shared || (smoothing /= 2)) / hypothesis));
  const brevity = Math.min(0, 1 - overlaps[0].reference / overlaps[0].hypothesis);
  return Math.exp(brevity + sum(logs) / logs.length);
}

export function chrfOverlaps({ reference, hypothesis }: TextPair): Overlap[] {
  const [wanted, given] = [[...reference.replace(/\s/g, '')], [...hypothesis.replace(/\s/g, '')]];
  const overlaps = CHRF_SIZES.map((size) => ngramOverlap(wanted, given, size));
  return overlaps.map((overlap) => (overlap.reference ? overlap : { ...overlap, hypothesis: 0 }));
}

export function chrf(overlaps: readonly Overlap[]): number {
  const possible = overlaps.filter(({ reference, hypothesis }) => reference && hypothesis);
  const meanOver = (side: 'reference' | 'hypothesis'): number =>
    sum(possible.map((each) => each.shared / each[side])) / possible.length;
  const [precision, recall] = [meanOver('hypothesis'), meanOver('reference')];
  return precision ? ((1 + RECALL_WEIGHT) * precision * recall) / (RECALL_WEIGHT * precision + recall) : 0;
}
