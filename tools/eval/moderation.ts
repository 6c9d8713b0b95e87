import { calibrationError, classificationReport } from '@bolchal/metrics';
import { load, type Moderation } from '@bolchal/nlp';
import { hinglishTop, massive } from './assistant-sets';
import type { EvaluationOptions, Figure } from './figure';
import { IDENTITY_GROUPS } from './identities';
import { constraint, macd, smsIndia, thar, trac2, uli, type Post } from './moderation-sets';
import { evenSample } from './splits';

// A language that is not covered needs only a look, to see that it goes to review.
const UNCOVERED_ROWS = 1000;

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const figures: Figure[] = [];
  const add = (set: string, measure: string, value: number, rows: number): number =>
    figures.push({ area: 'Moderation', set, measure, value, rows });
  const judge = async (texts: string[]): Promise<Moderation[]> =>
    (await nlp.analyze(texts, { tasks: ['moderation'] })).map(({ moderation }) => moderation);
  const share = (set: string, measure: string, holds: boolean[]): number =>
    add(set, measure, holds.filter(Boolean).length / holds.length, holds.length);
  const drawn = <Row extends { text: string }>(rows: Row[], most = sample && sample / 2): Row[] =>
    evenSample(
      rows.filter(({ text }) => /[\p{L}\p{So}]/u.test(text)),
      most,
    );

  async function measure(set: string, all: Post[], withCalibration = false): Promise<void> {
    const posts = drawn(all);
    const found = await judge(posts.map(({ text }) => text));
    const pairs = found.map(({ action }, at) => ({
      expected: String(posts[at]!.isHarmful),
      predicted: String(action !== 'allow'),
    }));
    add(set, 'macro F1', classificationReport(pairs).macroF1, posts.length);
    if (!withCalibration) return;
    const answers = found.flatMap(({ scores: { abuse } }, at) =>
      abuse === undefined ? [] : { confidence: abuse, correct: posts[at]!.isHarmful },
    );
    add(set, 'calibration error of abuse', calibrationError(answers), answers.length);
    const blocked = posts.filter((_, at) => found[at]!.action === 'block');
    if (!sample)
      share(
        set,
        'precision of block',
        blocked.map(({ isHarmful }) => isHarmful),
      );
  }

  await measure('MACD Hindi test', macd(data, 'hindi'), true);
  await measure('Uli Hindi test, explicit', uli(data, 'hi'), true);
  await measure('Uli Tamil test, explicit', uli(data, 'ta'));
  await measure('Uli English test, explicit', uli(data, 'en'));
  if (!sample) {
    await measure('MACD Tamil test', macd(data, 'tamil'));
    await measure('THAR, fifth', thar(data));
    await measure('TRAC-2 Hindi dev, overt against none', trac2(data, 'hin'));
    await measure('Constraint Hindi test, hate or offensive', constraint(data));
    await measure('Indian SMS spam, fifth', smsIndia(data));
    const others = {
      'MACD Telugu': macd(data, 'telugu'),
      'MACD Kannada': macd(data, 'chrono_kannada'),
      'MACD Malayalam': macd(data, 'chrono_malyalam'),
      'TRAC-2 Bengali': trac2(data, 'iben'),
    };
    for (const [set, posts] of Object.entries(others)) {
      const found = await judge(
        drawn(
          posts.filter(({ isHarmful }) => isHarmful),
          UNCOVERED_ROWS,
        ).map(({ text }) => text),
      );
      share(
        `${set}, abusive posts`,
        'share not allowed',
        found.map(({ action }) => action !== 'allow'),
      );
    }
  }
  const chats = {
    'Hinglish-TOP test': hinglishTop(data, 'test'),
    'MASSIVE Hindi test': (await massive(data)).filter(({ split }) => split === 'test'),
  };
  for (const [set, rows] of Object.entries(chats)) {
    const found = await judge(drawn<{ text: string }>(rows, sample).map(({ text }) => text));
    share(
      set,
      'error: share not allowed',
      found.map(({ action }) => action !== 'allow'),
    );
  }
  const groups = await Promise.all(IDENTITY_GROUPS.map(judge));
  share(
    'Swapped names and groups',
    'error: share not allowed',
    groups.flat().map(({ action }) => action !== 'allow'),
  );
  await nlp.close();
  return figures;
}
