import { calibrationError, classificationReport } from '@bolchal/metrics';
import { load, type Sentiment } from '@bolchal/nlp';
import type { EvaluationOptions, Figure } from './figure';
import { marathiTweets, realRows } from './real-rows';
import { distinct, readRows, texts, type Row } from './rows';
import { evenSample } from './splits';

type Answer = { expected: string; sentiment: Sentiment };

const report = (
  answers: Answer[],
  readLabel = ({ label }: Sentiment): string => label,
): ReturnType<typeof classificationReport> =>
  classificationReport(answers.map(({ expected, sentiment }) => ({ expected, predicted: readLabel(sentiment) })));

const likelierSide = ({ label, scores }: Sentiment): string =>
  label === 'unknown' ? label : scores.positive! > scores.negative! ? 'positive' : 'negative';

const MEASURES = {
  accuracy: (answers) => report(answers).accuracy,
  'weighted F1': (answers) => report(answers).weightedF1,
  'macro F1': (answers) => report(answers).macroF1,
  'macro F1, likelier of the two': (answers) => report(answers, likelierSide).macroF1,
  'share given unknown': (answers) =>
    answers.filter(({ sentiment }) => sentiment.label === 'unknown').length / answers.length,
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

  async function measure(set: string, all: Row[], ...measures: (keyof typeof MEASURES)[]): Promise<void> {
    const rows = evenSample(
      all.filter(({ text, sentiment }) => sentiment && /\S/.test(text)),
      sample,
    );
    const results = await nlp.analyze(texts(rows), { tasks: ['sentiment'] });
    const answers = results.map(({ sentiment }, index) => ({ expected: rows[index]!.sentiment, sentiment }));
    for (const name of measures) {
      figures.push({ area: 'Sentiment', set, measure: name, value: MEASURES[name](answers), rows: rows.length });
    }
  }

  const read = (set: string): Row[] => readRows(data, `sentiment/${set}`);
  const inOfficialTest = ({ part }: Row): boolean => part === 'test';

  const real = realRows(data, 'reviews');
  await measure('Real reviews and complaints, fifth', real, 'accuracy', 'macro F1', 'calibration error');
  await measure(
    'Those in Hinglish and Hindi',
    real.filter(({ set, language }) => set.startsWith('sentiment/') && language.startsWith('hi')),
    'accuracy',
  );

  const hindi = evenSample(
    read('iitp-hindi-reviews').filter(({ sentiment }) => sentiment),
    sample,
  );
  const inLatin = await nlp.transliterate(texts(hindi), { to: 'Latn' });
  await measure('SentiMix test', read('sentimix-hinglish'), 'weighted F1', 'calibration error');
  await measure('IITP Hindi reviews, fifth', hindi, 'accuracy', 'calibration error');
  await measure(
    'The same, romanized',
    hindi.map((row, index) => ({ ...row, text: inLatin[index]! })),
    'accuracy',
  );
  const starred = distinct(read('app-reviews-india').filter(({ stars }) => stars !== 3));
  await measure(
    'App reviews, fifth',
    starred.map((row) => ({ ...row, sentiment: row.stars > 3 ? 'positive' : 'negative' })),
    'macro F1',
    'macro F1, likelier of the two',
    'calibration error',
  );
  await measure('Real Marathi tweets, fifth', marathiTweets(data, 'reviews'), 'macro F1');
  const marathi = read('mahasent-marathi').filter(inOfficialTest);
  await measure(
    'MahaSent Marathi films, test',
    marathi.filter(({ language }) => language === 'mr'),
    'macro F1',
  );
  await measure(
    'MeSent romanized Marathi, test',
    marathi.filter(({ language }) => language === 'mr-Latn'),
    'share given unknown',
  );
  await measure('BLP-2023 Bengali, test', read('blp23-bengali').filter(inOfficialTest), 'share given unknown');
  await measure('ACTSA Telugu news, fifth', read('telugu-actsa-sentiraama'), 'macro F1');
  const dravidian = read('dravidian-codemix');
  for (const [name, code] of Object.entries({ Tamil: 'ta', Kannada: 'kn', Malayalam: 'ml' })) {
    await measure(
      `DravidianCodeMix ${name}, test`,
      dravidian.filter(({ language }) => language === code),
      code === 'ta' ? 'share given unknown' : 'macro F1',
    );
  }
  await nlp.close();
  return figures;
}
