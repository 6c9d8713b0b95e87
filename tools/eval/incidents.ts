// Plants incidents in real reviews and shuffles their dates, and asks the review service what it finds.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '@bolchal/nlp';
import { addDays, daysBetween, type Alert } from '@bolchal/review-views';
import { analyseFile, FINDERS } from '@bolchal/reviews';
import { pick, seededRandom, shuffle } from '@bolchal/sequence';
import { openStore } from '@bolchal/store';
import Papa from 'papaparse';
import type { EvaluationOptions, Figure } from './figure';
import { INCIDENTS } from './incident-wordings';
import { readData } from './read-data';
import { evenSample } from './splits';

const REVIEWS = 2000;
const PLANTED = 30;
const DAYS_OF_INCIDENT = 7;
const DAYS_OFF = 3;
const CALM_DAYS = 14;
const PLANTINGS = { whole: 10, sample: 2 };
const SHUFFLES = { whole: 200, sample: 20 };
const LIMITS = { maxTableBytes: 1e8, maxTableRows: 1e6, maxCharacters: 50_000 };

type Outcome = { isFound: boolean; isOnTime: boolean; isAlone: boolean; isEarly: boolean };

/** The real reviews, with the planted ones as products of their own, so that each is analysed once. */
function writeFile(data: string, path: string): string[] {
  const exported = readData(data, 'sentiment/app-reviews-india/zomato.csv.gz');
  const all = Papa.parse<Record<string, string>>(exported, { header: true, skipEmptyLines: true }).data;
  const real = evenSample(all, REVIEWS);
  const planted = Object.entries(INCIDENTS).flatMap(([product, wordings]) =>
    Array.from({ length: PLANTED }, (_, index) => ({ text: wordings[index % wordings.length], product })),
  );
  writeFileSync(path, Papa.unparse([...real.map((row) => ({ text: row.review_text, product: 'real' })), ...planted]));
  return real.map((row) => row.review_date!.slice(0, 10));
}

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const size = sample ? 'sample' : 'whole';
  const folder = mkdtempSync(join(tmpdir(), 'bolchal-'));
  const path = join(folder, 'reviews.csv');
  const realDays = writeFile(data, path);
  const [nlp, store] = await Promise.all([load({ models }), openStore({})]);
  const { db, set } = await analyseFile(nlp, store, path, {
    ...LIMITS,
    signal: new AbortController().signal,
    report() {},
  });
  await nlp.close();
  rmSync(folder, { recursive: true });

  const reviews = await db.selectFrom('reviews').select(['id', 'product']).orderBy('id').execute();
  const idsOf = (name: string): number[] => reviews.flatMap(({ id, product }) => (product === name ? id : []));
  /** A review with no date takes no part in any alert. */
  async function setDates(ids: readonly number[], dates: readonly (string | null)[]): Promise<void> {
    for (const date of new Set(dates)) {
      const own = ids.filter((_, index) => dates[index] === date);
      if (own.length) await db.updateTable('reviews').set({ date }).where('id', 'in', own).execute();
    }
  }
  const alertsUntil = async (to?: string): Promise<Alert[]> =>
    (await FINDERS.aspects({ db, set, filter: { to } })).alerts;
  const random = seededRandom(1);
  const shuffleDates = (): Promise<void> => setDates(idsOf('real'), shuffle([...realDays], random));

  let falseAlarms = 0;
  for (let trial = 0; trial < SHUFFLES[size]; trial++) {
    await shuffleDates();
    if ((await alertsUntil()).length) falseAlarms++;
  }

  const days = [...new Set(realDays)].sort();
  async function plant(type: string): Promise<Outcome> {
    await shuffleDates();
    const start = pick(days.slice(CALM_DAYS, -DAYS_OF_INCIDENT), random);
    const ids = shuffle(idsOf(type), random);
    await setDates(
      ids,
      ids.map((_, index) => addDays(start, index % DAYS_OF_INCIDENT)),
    );
    const alerts = await alertsUntil();
    const early = await alertsUntil(addDays(start, DAYS_OFF - 1));
    await setDates(ids, Array(PLANTED).fill(null));
    const own = alerts.find(({ problem }) => problem === type);
    return {
      isFound: !!own,
      isOnTime: !!own && Math.abs(daysBetween(start, own.from)) <= DAYS_OFF,
      isAlone: alerts.length === 1,
      isEarly: early.some(({ problem }) => problem === type),
    };
  }
  const outcomes: Outcome[] = [];
  for (const type of Object.keys(INCIDENTS)) {
    for (let trial = 0; trial < PLANTINGS[size]; trial++) outcomes.push(await plant(type));
  }
  await store.close();

  const share = (measure: string, among: readonly Outcome[], key: keyof Outcome): Figure => ({
    ...{ area: 'Incidents', set: 'Planted in Zomato reviews', measure, rows: among.length },
    value: among.filter((outcome) => outcome[key]).length / among.length,
  });
  const found = outcomes.filter(({ isFound }) => isFound);
  const shuffled = { area: 'Incidents', set: 'Zomato reviews with shuffled dates', rows: SHUFFLES[size] };
  return [
    share('found, with the start within three days', outcomes, 'isOnTime'),
    share('found by the end of the third day', outcomes, 'isEarly'),
    share('the only alert, of those found', found, 'isAlone'),
    { ...shuffled, measure: 'error: data sets with an alert', value: falseAlarms / SHUFFLES[size] },
  ];
}
