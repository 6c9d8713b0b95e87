import type { Bolchal } from '@bolchal/nlp';
import { PROBLEM_NAMES } from '@bolchal/review-views';
import { roundScore } from '@bolchal/sequence';
import { countRows } from '@bolchal/store';
import { sentences, type Range } from '@bolchal/text';
import { sql, type Expression, type SqlBool } from 'kysely';
import { backgroundModels, storedEntry } from '../entries';
import { HAS_TEXT, inSample } from '../findings/filter';
import type { Database, Tables } from '../tables';
import { learnType, scorer, type TypeModel } from './learn';
import { readMeaning, type Meaning } from './meaning';
import { CONFIRMED, deleteProblems, REJECTED, storeProblems, UNJUDGED, walkedIn, type NewProblem } from './stored';

type TypeRow = Tables['review_problem_types'];
/** A whole review has no `evidence`. */
type Passage = Meaning & { readonly review: number; readonly evidence?: Range };

const LEAST_SCORE = 0.5;
const JUDGED_AT_ONCE = 1000;
const SAMPLE = 600;
const MOST_CORRECTIONS = 500;
const USUAL_REVIEWS = [...PROBLEM_NAMES.values(), 'worst app ever', 'bahut bekaar hai', 'very bad experience'];

const read = (nlp: Bolchal, texts: readonly string[]): Promise<Meaning[]> =>
  Promise.all(texts.map(async (text) => readMeaning(await storedEntry(text, backgroundModels(nlp)))));

/** The chosen reviews, unless they are pure praise, and the clauses that state their built-in problems. */
async function loadPassages(db: Database, set_id: string, chosen: Expression<SqlBool>): Promise<Passage[]> {
  const rows = await db
    .selectFrom('review_problems')
    .select(['review', 'terms', 'vector', 'evidence_start as start', 'evidence_end as end'])
    .where(chosen)
    .where(sql`set_id || ''`, '=', set_id)
    .where('type', 'in', [...PROBLEM_NAMES.keys()])
    .execute();
  const clauses = rows.flatMap(({ review, terms, vector, start, end }) =>
    vector ? { review, evidence: { start, end }, ...readMeaning({ terms: terms!, vector }) } : [],
  );
  const complaining = new Set(rows.map(({ review }) => review));
  const entries = await db
    .selectFrom('review_entries')
    .innerJoin('reviews', 'id', 'review')
    .select(['review', 'terms', 'vector', 'sentiment'])
    .where(chosen)
    .where('review_entries.set_id', '=', set_id)
    .execute();
  const unhappy = entries.filter(({ review, sentiment }) => sentiment !== 'positive' || complaining.has(review));
  return [...clauses, ...unhappy.map((entry) => ({ review: entry.review, ...readMeaning(entry) }))];
}

async function learn(nlp: Bolchal, db: Database, type: TypeRow): Promise<TypeModel> {
  const { set_id, name, description, examples } = type;
  const judged = async (verdict: number): Promise<Passage[]> => {
    const rows = await db
      .selectFrom('review_problems')
      .select(['review', 'terms', 'vector'])
      .where((row) => row.and({ set_id, type: name, verdict }))
      .orderBy('review', 'desc')
      .limit(MOST_CORRECTIONS)
      .execute();
    return rows.flatMap(({ review, terms, vector }) =>
      vector ? { review, ...readMeaning({ terms: terms!, vector }) } : [],
    );
  };
  const confirmed = await judged(CONFIRMED);
  const size = await countRows(
    db.selectFrom('reviews').where('set_id', '=', set_id).where('sentiment', '<>', 'positive'),
  );
  const sample = await loadPassages(db, set_id, inSample('review', SAMPLE / size));
  return learnType({
    examples: [...(await read(nlp, [description, ...JSON.parse(examples)])), ...confirmed],
    rejected: await judged(REJECTED),
    sample: sample.filter(({ review }) => !confirmed.some((each) => each.review === review)),
    usual: await read(nlp, USUAL_REVIEWS),
  });
}

/** Where only the whole review matches, its evidence is the sentence that matches best. */
async function bestSentence(nlp: Bolchal, text: string, score: (text: Meaning) => number): Promise<Range> {
  const all = sentences(text);
  if (all.length < 2) return all[0] ?? { start: 0, end: text.length };
  const texts = all.map((sentence) => sentence.text);
  const scores = (await read(nlp, texts)).map(score);
  return all[scores.indexOf(Math.max(...scores))]!;
}

async function findMatches(nlp: Bolchal, db: Database, type: TypeRow, model: TypeModel, chosen: Expression<SqlBool>) {
  const score = scorer(model);
  const passages = (await loadPassages(db, type.set_id, chosen)).map((passage) => ({
    ...passage,
    score: score(passage),
  }));
  // The last of a review's passages stays: its best clause, or the whole if no clause matches.
  const matching = passages
    .filter((passage) => passage.score >= LEAST_SCORE)
    .sort((left, right) => Number(!!left.evidence) - Number(!!right.evidence) || left.score - right.score);
  const best = new Map(matching.map((passage) => [passage.review, passage]));
  const stored = db.selectFrom('review_problems').select('review').where(chosen);
  const known = await stored.where((row) => row.and({ set_id: type.set_id, type: type.name })).execute();
  const lapsed = known.flatMap(({ review }) => (best.delete(review) ? [] : review));
  const found = [...best.values()].map(async ({ review, evidence, score: own }): Promise<NewProblem> => {
    const row = evidence
      ? undefined
      : await db.selectFrom('reviews').select('text').where('id', '=', review).executeTakeFirst();
    return {
      review,
      type: type.name,
      score: roundScore(own),
      evidence: evidence ?? (await bestSentence(nlp, row?.text ?? '', score)),
    };
  });
  return { added: await Promise.all(found), lapsed };
}

/** Judges some reviews for one of the set's own types, and says whether any type was waiting. */
export async function judgeOwnTypes(nlp: Bolchal, db: Database, set_id: string): Promise<boolean> {
  const waiting = db
    .selectFrom('review_problem_types')
    .where('set_id', '=', set_id)
    .where('judge_from', 'is not', null);
  const type = await waiting.selectAll().orderBy('judge_from', 'desc').executeTakeFirst();
  if (!type) return false;
  const { name, revision } = type;
  const first = type.judge_from!;
  const ids = await db
    .selectFrom('reviews')
    .leftJoin('review_entries', 'review', 'id')
    .select(['id', 'review as entry'])
    .where('id', '>=', first)
    .where(walkedIn(set_id))
    .where(HAS_TEXT)
    .orderBy('id')
    .limit(JUDGED_AT_ONCE)
    .execute();
  // Search is still reading these.
  if (ids.some(({ entry }) => entry === null)) return false;
  const last = ids.at(-1)?.id ?? first;
  const model: TypeModel = type.model ? JSON.parse(type.model) : await learn(nlp, db, type);
  const { added, lapsed } = await findMatches(nlp, db, type, model, sql`review between ${first} and ${last}`);
  await db.transaction().execute(async (all) => {
    const progress = { model: JSON.stringify(model), judge_from: ids.length < JUDGED_AT_ONCE ? null : last + 1 };
    const same = all.updateTable('review_problem_types').where((row) => row.and({ set_id, name, revision }));
    if (
      !(await same
        .set({ ...progress, revision: revision + 1 })
        .returning('name')
        .executeTakeFirst())
    )
      return;
    await storeProblems(all, set_id, added);
    if (lapsed.length)
      await deleteProblems(
        all,
        set_id,
        sql`review in (${sql.join(lapsed)}) and type = ${name} and verdict = ${UNJUDGED}`,
      );
  });
  return true;
}
