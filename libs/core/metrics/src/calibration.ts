import { ratio, sum } from './classification';

/** Expected calibration error: how far the stated confidence lies from the share of right answers, over ten bins. */
export function calibrationError(answers: readonly { confidence: number; correct: boolean }[]): number {
  const gaps = new Array<number>(10).fill(0);
  for (const { confidence, correct } of answers) {
    gaps[Math.min(9, Math.floor(confidence * 10))]! += confidence - Number(correct);
  }
  return ratio(sum(gaps.map(Math.abs)), answers.length);
}
