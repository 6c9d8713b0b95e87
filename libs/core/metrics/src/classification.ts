export type Scores = { precision: number; recall: number; f1: number };
export type ClassScores = Scores & { support: number };
export type LabelPair = { readonly expected: string; readonly predicted: string };

export type ClassificationReport = {
  rows: number;
  accuracy: number;
  /** Averaged over the labels that are expected at least once. */
  macroF1: number;
  weightedF1: number;
  classes: Record<string, ClassScores>;
  /** `confusion[expected][predicted]` counts rows. */
  confusion: Record<string, Record<string, number>>;
};

export const ratio = (part: number, whole: number): number => (whole ? part / whole : 0);
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function classScores(correct: number, predicted: number, expected: number): ClassScores {
  return {
    precision: ratio(correct, predicted),
    recall: ratio(correct, expected),
    f1: ratio(2 * correct, predicted + expected),
    support: expected,
  };
}

export function classificationReport(pairs: readonly LabelPair[]): ClassificationReport {
  const expectedLabels = [...new Set(pairs.map((pair) => pair.expected))].sort();
  const allLabels = [...new Set([...expectedLabels, ...pairs.map((pair) => pair.predicted)])];
  const confusion = Object.fromEntries(
    expectedLabels.map((label) => [label, Object.fromEntries(allLabels.map((other) => [other, 0]))]),
  );
  for (const { expected, predicted } of pairs) confusion[expected]![predicted]!++;

  const classes = Object.fromEntries(
    Object.entries(confusion).map(([label, row]) => {
      const predicted = sum(Object.values(confusion).map((other) => other[label]!));
      return [label, classScores(row[label]!, predicted, sum(Object.values(row)))];
    }),
  );
  const scores = Object.values(classes);
  return {
    rows: pairs.length,
    accuracy: ratio(sum(expectedLabels.map((label) => confusion[label]![label]!)), pairs.length),
    macroF1: ratio(sum(scores.map(({ f1 }) => f1)), scores.length),
    weightedF1: ratio(sum(scores.map(({ f1, support }) => f1 * support)), pairs.length),
    classes,
    confusion,
  };
}
