import { calibrationError } from '@bolchal/metrics';
import { load, type Problem } from '@bolchal/nlp';
import type { EvaluationOptions, Figure } from './figure';
import { realRows } from './real-rows';
import { distinct, markedSpans, readRows, texts, type Row } from './rows';
import { evenSample } from './splits';

type Judged = { readonly row: Row; readonly problems: readonly Problem[] };

const UNSEEN_APP = /swiggy|instamart/i;

// A shorter review seldom says what went wrong.
const FEWEST_WORDS = 8;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Each problem that was found, with the labelled evidence of its type if there is any. */
function matched(judged: readonly Judged[]): { problem: Problem; expected?: { start: number; end: number } }[] {
  return judged.flatMap(({ row, problems }) =>
    problems.map((problem) => ({
      problem,
      expected: markedSpans(row.problems).find(({ type }) => type === problem.type),
    })),
  );
}

function microF1(judged: readonly Judged[]): number {
  const found = matched(judged);
  const expected = sum(judged.map(({ row }) => new Set(markedSpans(row.problems).map(({ type }) => type)).size));
  return (2 * found.filter((each) => each.expected).length) / (found.length + expected);
}

/** Over the problems of the right type: the characters in both spans, as a share of those in either. */
function evidenceOverlap(judged: readonly Judged[]): number {
  const shares = matched(judged).flatMap(({ problem: { evidence }, expected }) => {
    if (!expected) return [];
    const shared = Math.min(evidence.end, expected.end) - Math.max(evidence.start, expected.start);
    return Math.max(0, shared) / (Math.max(evidence.end, expected.end) - Math.min(evidence.start, expected.start));
  });
  return sum(shares) / shares.length;
}

const MEASURES: Record<string, (judged: readonly Judged[]) => number> = {
  'micro F1': microF1,
  'overlap of evidence': evidenceOverlap,
  'calibration error': (judged) =>
    calibrationError(
      matched(judged).map(({ problem, expected }) => ({ confidence: problem.score, correct: !!expected })),
    ),
};

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const all = realRows(data, 'reviews', 'all');
  const sets = {
    'Real reviews and complaints, fifth': all.filter(({ split }) => split === 'test'),
    'Swiggy, never trained on': all.filter(({ source }) => UNSEEN_APP.test(source)),
  };
  const figures: Figure[] = [];
  for (const [set, whole] of Object.entries(sets)) {
    const rows = evenSample(whole, sample);
    const results = await nlp.analyze(texts(rows), { tasks: ['problems'] });
    const judged = results.map(({ problems }, at) => ({ row: rows[at]!, problems }));
    for (const [measure, score] of Object.entries(MEASURES)) {
      figures.push({ area: 'Problems', set, measure, value: score(judged), rows: rows.length });
    }
  }
  const unhappy = distinct(readRows(data, 'sentiment/app-reviews-india')).filter(
    ({ stars, text }) => stars <= 2 && text.trim().split(/\s+/).length >= FEWEST_WORDS,
  );
  for (const [set, isZomato] of [['Zomato', true] as const, ['Learning apps', false] as const]) {
    const own = unhappy.filter(({ source }) => (source === 'Zomato') === isZomato);
    const results = await nlp.analyze(texts(evenSample(own, sample)), { tasks: ['problems'] });
    const value = results.filter(({ problems }) => problems.length).length / results.length;
    const measure = 'low ratings that get a problem';
    figures.push({ area: 'Problems', set: `${set}, fifth`, measure, value, rows: results.length });
  }
  await nlp.close();
  return figures;
}
