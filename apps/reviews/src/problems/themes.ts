import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Bolchal } from '@bolchal/nlp';
import { PROBLEM_NAMES } from '@bolchal/review-views';
import { countRows } from '@bolchal/store';
import { words } from '@bolchal/text';
import { backgroundModels, storedEntry } from '../entries';
import type { Clause as Quoted } from '../findings/ask';
import { inSample } from '../findings/filter';
import { inParts, type Database } from '../tables';
import { ClauseSpace, type Clause } from './clusters';
import { readMeaning } from './meaning';
import { NO_THEME, REJECTED } from './stored';

const READ_AT_ONCE = 200;
const PLACED_AT_ONCE = 500;
const SAMPLE = 1200;
// Themes are found anew each time that their problem has grown by this much. In between, new clauses join them.
const GROWTH = 1.25;
const FEWEST_WORDS = 2;
const MOST_WORDS = 10;
const BEST_WORDS = 5;
const LEAST_CLEAR = 0.5;
const WITH_FLAW = 0.87;
const FOR_WORD_OFF = 0.03;

/** A good name is short, is one clause from mark to mark, and quotes no figure. `clarity` is its score when read alone. */
function fitnessAsName({ text, evidence_start: start, evidence_end: end }: Quoted, clarity: number): number {
  const clause = text.slice(start, end);
  const { length } = words(clause);
  if (length < FEWEST_WORDS || length > MOST_WORDS || clarity < LEAST_CLEAR) return 0;
  const flaws = [
    ...[/[.,:;!\n]/, /\d/, /[^\p{L}\p{M}\p{N}\s'’]/u].map((flaw) => flaw.test(clause)),
    /[\p{L}\p{M}] $/u.test(text.slice(Math.max(0, start - 2), start)),
    /^ \p{L}/u.test(text.slice(end, end + 2)),
  ];
  return clarity * WITH_FLAW ** flaws.filter(Boolean).length * (1 - FOR_WORD_OFF * Math.abs(length - BEST_WORDS));
}

/** Works out the meaning of some clauses that lack it, and says whether there were any. */
export async function readClauses(nlp: Bolchal, db: Database, set: string): Promise<boolean> {
  const rows = await db
    .selectFrom('review_problems')
    .crossJoin('reviews')
    .whereRef('id', '=', 'review')
    .where('review_problems.set_id', '=', set)
    .select(['review', 'type', 'evidence_start', 'evidence_end', 'text'])
    .where('vector', 'is', null)
    .limit(READ_AT_ONCE)
    .execute();
  if (!rows.length) return false;
  // A full stop, since evidence may be nothing but a stray vowel sign.
  const clauses = rows.map(({ text, evidence_start, evidence_end }) => text.slice(evidence_start, evidence_end) + '.');
  const analyses = await nlp.analyze(clauses, { tasks: ['problems', 'embedding'], background: true });
  const changes = await Promise.all(
    analyses.map(async ({ text, problems, embedding }, index) => {
      const { type } = rows[index]!;
      const clarity = PROBLEM_NAMES.has(type) ? (problems.find((each) => each.type === type)?.score ?? 0) : 1;
      const entry = await storedEntry(text, { ...backgroundModels(nlp), embed: async () => embedding });
      return { ...entry, fitness: fitnessAsName(rows[index]!, clarity) };
    }),
  );
  await db.transaction().execute(async (all) => {
    for (const [index, { text, ...same }] of rows.entries()) {
      const own = all.updateTable('review_problems').where((row) => row.and(same));
      await own.set(changes[index]!).execute();
    }
  });
  return true;
}

/** Puts the clauses of one problem in their themes, and says whether any were waiting. */
export async function placeClauses(db: Database, set_id: string): Promise<boolean> {
  const ofSet = db.selectFrom('review_problems').where('set_id', '=', set_id);
  const waiting = ofSet.where('theme', 'is', null).where('vector', 'is not', null);
  const { type } = (await waiting.select('type').limit(1).executeTakeFirst()) ?? {};
  if (type === undefined) return false;
  const ofType = ofSet.where('type', '=', type);
  const read = ofType.where('vector', 'is not', null).select(['review', 'theme', 'terms', 'vector', 'fitness']);
  const load = async (query: typeof read): Promise<(Clause & { theme: number | null })[]> =>
    (await query.execute()).map(({ review, theme, terms, vector, fitness }) => ({
      ...{ id: review, theme, fitness: fitness! },
      ...readMeaning({ terms: terms!, vector: vector! }),
    }));
  async function save(theme: number, reviews: readonly number[]): Promise<void> {
    const update = db.updateTable('review_problems').set({ theme }).where('type', '=', type!);
    await inParts(reviews, (some) => update.where('review', 'in', some).execute());
  }

  const total = await countRows(ofType);
  const fresh = (await waiting.select('review').where('type', '=', type).execute()).map(({ review }) => review);
  const stage = (size: number): number => Math.floor(Math.log(size) / Math.log(GROWTH));
  const isOutgrown = stage(total) > stage(total - fresh.length);
  const sampled = read.where('verdict', '>', REJECTED).where(inSample('review', SAMPLE / total));
  const sample = await load(sampled.orderBy('review', 'desc'));
  const ids = isOutgrown ? (await ofType.select('review').execute()).map(({ review }) => review) : fresh;
  if (!sample.length) return save(NO_THEME, fresh).then(() => true);

  const space = new ClauseSpace(sample);
  const names = new Set(sample.flatMap(({ theme }) => theme || []));
  const groups = isOutgrown
    ? await space.findGroups()
    : [...names].map((name) => ({ name, members: sample.filter(({ theme }) => theme === name) }));
  const nearest = space.placer(groups.map(({ members }) => members));
  const themeFor = (clause: Clause): number =>
    (groups.find(({ name }) => name === clause.id) ?? groups[nearest(clause)])?.name ?? NO_THEME;
  // The waiting clauses come last, so that work which is cut short is taken up again.
  const isFresh = new Set(fresh);
  ids.sort((left, right) => Number(isFresh.has(left)) - Number(isFresh.has(right)));
  for (let start = 0; start < ids.length; start += PLACED_AT_ONCE) {
    const clauses = await load(read.where('review', 'in', ids.slice(start, start + PLACED_AT_ONCE)));
    const themes = clauses.map(themeFor);
    for (const theme of new Set(themes)) {
      await save(
        theme,
        clauses.flatMap(({ id }, index) => (themes[index] === theme ? id : [])),
      );
    }
    await nextTurn();
  }
  return true;
}

/** Finds all of a set's themes now, and not in the background. */
export async function findThemes(nlp: Bolchal, db: Database, set: string): Promise<void> {
  while ((await readClauses(nlp, db, set)) || (await placeClauses(db, set)));
}
