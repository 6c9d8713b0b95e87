import { classificationReport, type ClassificationReport } from '@bolchal/metrics';
import type { Bolchal } from '@bolchal/nlp';
import { foldLabel, oneOf } from '@bolchal/text';
import { judgeRows, type LabelledFlags } from './labelled-rows';

/** At a least confidence: the share of messages that go to a person as unclear, and the accuracy on the others. */
export type Threshold = { threshold: number; escalated: number; accuracy: number };

const THRESHOLDS = [0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 0.95];

export async function scoreChat(
  nlp: Bolchal,
  flags: LabelledFlags,
): Promise<ClassificationReport & { skipped: number; thresholds: Threshold[] }> {
  const { recognizeIntent } = await import('@bolchal/chatbot');
  const intents = Object.keys((await nlp.label('namaste', { model: 'railway-intents' })).scores);
  const { judged, skipped } = await judgeRows(
    flags,
    (given, row) => oneOf(`intent in row ${row},`, foldLabel(given).replace(/[ -]+/g, '_'), intents),
    (text) => recognizeIntent(text, { nlp }).then(({ label, score }) => ({ predicted: label, score })),
  );
  const thresholds = THRESHOLDS.map((threshold) => {
    const kept = judged.filter(({ score }) => score >= threshold);
    return { threshold, escalated: 1 - kept.length / judged.length, accuracy: classificationReport(kept).accuracy };
  });
  return { ...classificationReport(judged), skipped, thresholds };
}
