import { calibrationError, classificationReport } from '@bolchal/metrics';
import { load, type Moderation } from '@bolchal/nlp';
import type { EvaluationOptions, Figure } from './figure';
import { IDENTITY_GROUPS } from './identities';
import { realRows } from './real-rows';
import { readRows, texts, type Row } from './rows';
import { evenSample } from './splits';

type Post = { text: string; isHarmful: boolean };

// A language that is not covered needs only a look, to see that it goes to review.
const UNCOVERED_ROWS = 500;

/** A row for which `isHarmful` has no answer is left out. */
const asPosts = (rows: Row[], isHarmful: (row: Row) => boolean | undefined): Post[] =>
  rows.flatMap((row) => (isHarmful(row) === undefined ? [] : { text: row.text, isHarmful: isHarmful(row)! }));
const byHarms = ({ harms }: Row): boolean | undefined =>
  Object.keys(harms).length ? Math.max(...Object.values(harms)) > 0.5 : undefined;
/** The label is the share of annotators who said yes. */
const byMajority = ({ label }: Row): boolean | undefined => (Number(label) === 0.5 ? undefined : Number(label) > 0.5);
const overtAgainstNone = ({ label }: Row): boolean | undefined => (label === 'CAG' ? undefined : label === 'OAG');
/** Fake news and defamation are not ours to judge. */
const hateOrOffensive = ({ label }: Row): boolean | undefined =>
  /hate|offensive|non-hostile/.test(label) ? label !== 'non-hostile' : undefined;
const inLanguage = (rows: Row[], code: string): Row[] => rows.filter(({ language }) => language.startsWith(code));

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const figures: Figure[] = [];
  const add = (set: string, measure: string, value: number, rows: number): number =>
    figures.push({ area: 'Moderation', set, measure, value, rows });
  const judge = async (posts: string[]): Promise<Moderation[]> =>
    (await nlp.analyze(posts, { tasks: ['moderation'] })).map(({ moderation }) => moderation);
  const share = (set: string, measure: string, holds: boolean[]): number =>
    add(set, measure, holds.filter(Boolean).length / holds.length, holds.length);
  const drawn = <Each extends { text: string }>(rows: Each[], most = sample && sample / 2): Each[] =>
    evenSample(
      rows.filter(({ text }) => /[\p{L}\p{So}]/u.test(text)),
      most,
    );

  async function measure(set: string, all: Post[], withCalibration = false): Promise<void> {
    const posts = drawn(all);
    const found = await judge(texts(posts));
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

  const read = (set: string): Row[] => readRows(data, `moderation/${set}`);
  const macd = read('macd').filter(({ part }) => part === 'test');
  const uli = read('uli-gendered-abuse');
  await measure('Real comments, fifth', asPosts(realRows(data, 'comments'), byHarms));
  await measure('MACD Hindi test', asPosts(inLanguage(macd, 'hi'), byHarms), true);
  await measure('Uli Hindi test, explicit', asPosts(inLanguage(uli, 'hi'), byMajority), true);
  await measure('Uli Tamil test, explicit', asPosts(inLanguage(uli, 'ta'), byMajority));
  await measure('Uli English test, explicit', asPosts(inLanguage(uli, 'en'), byMajority));
  if (!sample) {
    const trac = read('trac-hindi');
    const trac2 = (name: string): Post[] =>
      asPosts(
        trac.filter(({ part }) => part === `trac2-${name}-dev`),
        overtAgainstNone,
      );
    const constraint = read('constraint-2021-hindi').flatMap((row) =>
      row.part === 'test' ? { ...row, text: row.text.replace(/https?:\S+/g, '') } : [],
    );
    await measure('MACD Tamil test', asPosts(inLanguage(macd, 'ta'), byHarms));
    await measure(
      'THAR, fifth',
      asPosts(read('thar'), ({ label }) => label === 'AntiReligion'),
    );
    await measure('TRAC-2 Hindi dev, overt against none', trac2('hin'));
    await measure('Constraint Hindi test, hate or offensive', asPosts(constraint, hateOrOffensive));
    await measure('Indian SMS spam, fifth', asPosts(read('sms-spam-india'), byHarms));
    await measure('MOLD Marathi, test', asPosts(read('mold-marathi'), byHarms));
    await measure('BLP-2025 Bengali, fifth', asPosts(read('blp25-bengali-hate'), byHarms));
    const uncovered = {
      'MACD Telugu test': asPosts(inLanguage(macd, 'te'), byHarms),
      'MACD Kannada test': asPosts(inLanguage(macd, 'kn'), byHarms),
      'MACD Malayalam test': asPosts(inLanguage(macd, 'ml'), byHarms),
      'TRAC-2 Bengali dev, overt against none': trac2('iben'),
    };
    for (const [set, posts] of Object.entries(uncovered)) {
      const found = await judge(
        texts(
          drawn(
            posts.filter(({ isHarmful }) => isHarmful),
            UNCOVERED_ROWS,
          ),
        ),
      );
      share(
        `${set}, abusive posts`,
        'share not allowed',
        found.map(({ action }) => action !== 'allow'),
      );
    }
  }
  const harmless = {
    'Hinglish-TOP test': readRows(data, 'railway/hinglish-top'),
    'MASSIVE Hindi test': readRows(data, 'railway/massive-hi-en'),
    'Real reviews, fifth': realRows(data, 'reviews').filter(({ set }) => set.startsWith('sentiment/')),
  };
  for (const [set, rows] of Object.entries(harmless)) {
    const found = await judge(texts(drawn(rows, sample)));
    share(
      set,
      'error: share not allowed',
      found.map(({ action }) => action !== 'allow'),
    );
    const covered = found.filter(({ reasons }) => !reasons.includes('language'));
    share(
      set,
      'error: share not allowed, in covered languages',
      covered.map(({ action }) => action !== 'allow'),
    );
  }
  const written = readRows(data, 'examples/moderation');
  const found = await judge(texts(written));
  const kinds = {
    threats: 'threat',
    'self-harm': 'self_harm',
    'illicit offers': 'illicit',
    doxxing: 'doxxing',
    'counter-speech and other harmless twins': 'none',
  };
  for (const [name, label] of Object.entries(kinds)) {
    const isRight = ({ action, reasons }: Moderation): boolean =>
      label === 'self_harm'
        ? action === 'review' && reasons.some((reason: string) => reason === label)
        : (action === 'allow') === (label === 'none');
    share(
      `Written ${name}, unseen`,
      'right action',
      found.filter((_, at) => written[at]!.label.split(',').includes(label)).map(isRight),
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
