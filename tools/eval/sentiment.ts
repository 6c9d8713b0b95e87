import { calibrationError, classificationReport } from '@bolchal/metrics';
import { load, type Sentiment } from '@bolchal/nlp';
import type { EvaluationOptions, Figure } from './figure';
import { appReviews, bengali, dravidian, iitp, marathi, sentimix, telugu, type Labelled } from './sentiment-sets';
import { evenSample } from './splits';

type Answer = { expected: string; sentiment: Sentiment };

const reportOf = (
  answers: Answer[],
  labelOf = ({ label }: Sentiment): string => label,
): ReturnType<typeof classificationReport> =>
  classificationReport(answers.map(({ expected, sentiment }) => ({ expected, predicted: labelOf(sentiment) })));

const likelierSide = ({ label, scores }: Sentiment): string =>
  label === 'unknown' ? label : scores.positive! > scores.negative! ? 'positive' : 'negative';

const MEASURES = {
  accuracy: (answers) => reportOf(answers).accuracy,
  'weighted F1': (answers) => reportOf(answers).weightedF1,
  'macro F1': (answers) => reportOf(answers).macroF1,
  'macro F1, likelier of the two': (answers) => reportOf(answers, likelierSide).macroF1,
  'calibration error': (answers) =>
    calibrationError(
      answers.map(({ expected, sentiment }) => ({
        confidence: sentiment.score,
        correct: sentiment.label === expected,
      })),
    ),
} satisfies Record<string, (answers: Answer[]) => number>;

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const figures: Figure[] = [];

  async function measure(set: string, all: Labelled[], ...measures: (keyof typeof MEASURES)[]): Promise<void> {
    const rows = evenSample(
      all.filter(({ text }) => /\S/.test(text)),
      sample,
    );
    const results = await nlp.analyze(
      rows.map(({ text }) => text),
      { tasks: ['sentiment'] },
    );
    const answers = results.map(({ sentiment }, index) => ({ expected: rows[index]!.label, sentiment }));
    for (const name of measures) {
      figures.push({ area: 'Sentiment', set, measure: name, value: MEASURES[name](answers), rows: rows.length });
    }
  }

  const hindi = evenSample(iitp(data), sample);
  const inLatin = await nlp.transliterate(
    hindi.map(({ text }) => text),
    { to: 'Latn' },
  );
  await measure('SentiMix test', sentimix(data), 'weighted F1', 'calibration error');
  await measure('IITP Hindi reviews, fifth', hindi, 'accuracy', 'calibration error');
  await measure(
    'The same, romanized',
    hindi.map(({ label }, index) => ({ text: inLatin[index]!, label })),
    'accuracy',
  );
  await measure(
    'App reviews, fifth',
    appReviews(data),
    'macro F1',
    'macro F1, likelier of the two',
    'calibration error',
  );
  await measure('MahaSent Marathi films, test', marathi(data, 'movie'), 'macro F1');
  await measure('MeSent romanized Marathi, test', marathi(data, 'mesent'), 'macro F1');
  await measure('BLP-2023 Bengali, test', bengali(data), 'macro F1');
  await measure('ACTSA Telugu news, fifth', telugu(data), 'macro F1');
  for (const language of ['Tamil', 'Kannada', 'Malayalam']) {
    await measure(`DravidianCodeMix ${language}, test`, dravidian(data, language.toLowerCase()), 'macro F1');
  }
  await nlp.close();
  return figures;
}
