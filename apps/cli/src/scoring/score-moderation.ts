import { classificationReport, type ClassificationReport } from '@bolchal/metrics';
import { HARMS, type Bolchal, type Harm, type Policy } from '@bolchal/nlp';
import { BolchalError, foldLabel } from '@bolchal/text';
import { judgeRows, type LabelledFlags } from './labelled-rows';

export type ModerationFlags = LabelledFlags & { harmless?: string[]; category?: Harm };
type AtThreshold = { threshold: number; precision: number; recall: number; f1: number; flagged: number };

const HARMLESS =
  /^(?:allow(?:ed)?|ok(?:ay)?|clean|safe|normal|none|neither|harmless|fine|ham|no|false|0(?:\.0)?|nag|सामान्य|not|no[nt][-_ ].*)$/i;
const THRESHOLDS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99];

/** The policy's actions against the labels, and then what each threshold on the scores alone would give. */
export async function scoreModeration(
  nlp: Bolchal,
  flags: ModerationFlags,
  policy?: Policy,
): Promise<
  ClassificationReport & { thresholds: AtThreshold[]; harmless: string[]; uncovered: number; skipped: number }
> {
  const { judged, skipped } = await judgeRows(
    flags,
    foldLabel,
    async (text) => (await nlp.analyze(text, { tasks: ['moderation'], policy })).moderation,
  );
  const labels = [...new Set(judged.map(({ expected }) => expected))];
  const named = flags.harmless?.map(foldLabel);
  const harmless = labels.filter((label) => named?.includes(label) ?? HARMLESS.test(label));
  if (!harmless.length) {
    throw new BolchalError(
      'invalid_input',
      `None of the labels (${labels.slice(0, 10).join(', ')}) is known to mean harmless. Name it with --harmless.`,
    );
  }
  const verdict = (isHarmful: boolean): string => (isHarmful ? 'harmful' : 'harmless');
  const scoreFlags = (
    rows: typeof judged,
    isFlagged: (row: (typeof judged)[number]) => boolean,
  ): ClassificationReport =>
    classificationReport(
      rows.map((row) => ({ expected: verdict(!harmless.includes(row.expected)), predicted: verdict(isFlagged(row)) })),
    );

  const covered = judged.filter(({ reasons }) => !reasons.includes('language'));
  const thresholds = THRESHOLDS.map((threshold) => {
    const isOver = ({ scores }: (typeof judged)[number]): boolean =>
      (flags.category ? [flags.category] : HARMS).some((harm) => scores[harm]! >= threshold);
    const { precision = 0, recall = 0, f1 = 0 } = scoreFlags(covered, isOver).classes.harmful ?? {};
    return { threshold, precision, recall, f1, flagged: covered.filter(isOver).length / (covered.length || 1) };
  });
  return {
    ...scoreFlags(judged, ({ action }) => action !== 'allow'),
    thresholds,
    harmless,
    uncovered: judged.length - covered.length,
    skipped,
  };
}
