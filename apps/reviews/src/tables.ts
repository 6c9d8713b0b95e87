import type { Label } from '@bolchal/review-views';
import { ownedBy, withColumns, type Store } from '@bolchal/store';
import { sql, type CreateTableBuilder, type Generated, type Kysely, type Migration } from 'kysely';

/** Days and times are ISO text. */
export type Tables = {
  review_sets: {
    id: string;
    owner: string;
    name: string;
    /** JSON, or null for the default ones. */
    categories: string | null;
    /** Counts the changes of its categories. */
    scheme: number;
    /** Whether it has changed since it was last checked for alerts. */
    changed: number;
    /** Its reviews with a lower id were stored before problems were, and are still to be read for them. */
    unread_below: number;
    created_at: string;
  };
  reviews: {
    id: Generated<number>;
    set_id: string;
    date: string | null;
    rating: number | null;
    /** `none` for a rating with no text. */
    sentiment: Label | 'unknown' | 'none';
    score: number;
    language: string;
    product: string | null;
    corrected: number;
    /** What makes it the same review in another export. */
    key: string;
    /** Its id in the file or request that it came from. */
    source_id: string | null;
    /** JSON pairs of a column's name and its value. */
    fields: string;
    text: string;
  };
  review_aspects: {
    review: number;
    start: number;
    set_id: string;
    category: string;
    label: Label;
    /** The set's scheme when it was categorized. */
    scheme: number;
    term: string;
    end: number;
    evidence_start: number;
    evidence_end: number;
  };
  review_problems: {
    review: number;
    type: string;
    set_id: string;
    /** 1 if a person has confirmed it, -1 if one has rejected it, and otherwise 0. */
    verdict: number;
    score: number;
    evidence_start: number;
    evidence_end: number;
    /** The review whose evidence names its theme: 0 if it is in none, and null until that is known. */
    theme: number | null;
    /** Its evidence, as in `review_entries`. These three are null until it is read. */
    terms: string | null;
    vector: string | null;
    /** How well its evidence would name a theme, from 0 to 1. */
    fitness: number | null;
  };
  /** The types of problem that a team has added. */
  review_problem_types: {
    set_id: string;
    name: string;
    description: string;
    /** JSON. */
    examples: string;
    /** What was learned of it, as JSON; null if it must be learned anew. */
    model: string | null;
    /** The id from which reviews are still to be judged, or null if none is. */
    judge_from: number | null;
    /** Counts its changes, so that work begun before one is dropped. */
    revision: number;
  };
  /** The values that each other column has had, up to a limit. */
  review_values: { set_id: string; name: string; value: string };
  review_imports: { job: string; set_id: string; file: string; created_at: string };
  /** How many rows with each id or content an unfinished import has read. */
  review_copies: { job: string; set_id: string; content: string; copies: number };
  /** `notify_at` is when the webhook is next to be told, until it has been. */
  review_alerts: { id: string; set_id: string; body: string; notify_at: string | null; attempts: number };
  /** The embeddings that a set's entries come from. `revision` counts the times that any entry was replaced. */
  review_searches: { set_id: string; embeddings: string; revision: number };
  /** What search keeps of a review. The vector's bytes are in base64. */
  review_entries: { review: number; set_id: string; terms: string; vector: string };
};
export type Database = Kysely<Tables>;

type Table = CreateTableBuilder<string, string>;

const reviews = (serial: Store['serial']): Migration => ({
  async up({ schema }) {
    const ofSet = (name: string): Table =>
      schema.createTable(name).addColumn('set_id', 'text', ownedBy('review_sets.id'));
    const statements = [
      withColumns(
        schema.createTable('review_sets'),
        ['text', 'id owner name categories? created_at'],
        ['integer', 'scheme changed'],
      ).addPrimaryKeyConstraint('review_sets_key', ['id']),
      withColumns(
        ofSet('reviews').addColumn('id', serial, (column) => column.primaryKey()),
        ['double precision', 'rating? score'],
        ['integer', 'corrected'],
        ['text', 'date? sentiment language product? key fields text'],
      ).addUniqueConstraint('reviews_once', ['set_id', 'key']),
      // Holds all that the counts need, so that they never read the texts.
      schema
        .createIndex('reviews_to_count')
        .on('reviews')
        .columns(['set_id', 'date', 'language', 'product', 'sentiment', 'rating', 'score']),
      withColumns(
        ofSet('review_aspects').addColumn('review', 'integer', ownedBy('reviews.id')),
        ['integer', 'start end evidence_start evidence_end scheme'],
        ['text', 'category label term gist'],
      ).addPrimaryKeyConstraint('review_aspects_key', ['review', 'start']),
      schema
        .createIndex('review_aspects_to_count')
        .on('review_aspects')
        .columns(['set_id', 'label', 'category', 'review', 'gist']),
      schema.createIndex('review_aspects_by_term').on('review_aspects').columns(['set_id', 'scheme', 'term']),
      withColumns(ofSet('review_values'), ['text', 'name value']).addPrimaryKeyConstraint('review_values_key', [
        'set_id',
        'name',
        'value',
      ]),
      withColumns(ofSet('review_imports'), ['text', 'job file created_at']).addPrimaryKeyConstraint(
        'review_imports_key',
        ['job'],
      ),
      withColumns(ofSet('review_copies'), ['text', 'job content'], ['integer', 'copies']).addPrimaryKeyConstraint(
        'review_copies_key',
        ['job', 'content'],
      ),
      withColumns(
        ofSet('review_alerts'),
        ['text', 'id body notify_at?'],
        ['integer', 'attempts'],
      ).addPrimaryKeyConstraint('review_alerts_key', ['id']),
    ];
    for (const statement of statements) await statement.ifNotExists().execute();
  },
});

const search: Migration = {
  async up({ schema }) {
    const statements = [
      withColumns(schema.createTable('review_searches'), ['text', 'embeddings']).addColumn('set_id', 'text', (column) =>
        ownedBy('review_sets.id')(column).primaryKey(),
      ),
      withColumns(schema.createTable('review_entries'), ['text', 'set_id terms vector']).addColumn(
        'review',
        'integer',
        (column) => ownedBy('reviews.id')(column).primaryKey(),
      ),
      schema.createIndex('review_entries_by_set').on('review_entries').columns(['set_id', 'review']),
    ];
    for (const statement of statements) await statement.ifNotExists().execute();
  },
};

const sourceIds: Migration = {
  up: ({ schema }) => schema.alterTable('reviews').addColumn('source_id', 'text').execute(),
};

const revisions: Migration = {
  up: ({ schema }) =>
    schema
      .alterTable('review_searches')
      .addColumn('revision', 'integer', (column) => column.notNull().defaultTo(0))
      .execute(),
};

const problems: Migration = {
  async up(db) {
    const { schema } = db;
    const ofSet = (name: string): Table =>
      schema.createTable(name).addColumn('set_id', 'text', ownedBy('review_sets.id'));
    const statements = [
      withColumns(
        ofSet('review_problems').addColumn('review', 'integer', ownedBy('reviews.id')),
        ['integer', 'verdict evidence_start evidence_end theme?'],
        ['double precision', 'score fitness?'],
        ['text', 'type terms? vector?'],
      ).addPrimaryKeyConstraint('review_problems_key', ['review', 'type']),
      schema
        .createIndex('review_problems_to_count')
        .on('review_problems')
        .columns(['set_id', 'type', 'review', 'verdict', 'theme']),
      schema
        .createIndex('review_problems_to_place')
        .on('review_problems')
        .columns(['set_id', 'type'])
        .where(sql.ref('theme'), 'is', null),
      schema
        .createIndex('review_problems_to_read')
        .on('review_problems')
        .column('set_id')
        .where(sql.ref('vector'), 'is', null),
      withColumns(
        ofSet('review_problem_types'),
        ['integer', 'revision judge_from?'],
        ['text', 'name description examples model?'],
      ).addPrimaryKeyConstraint('review_problem_types_key', ['set_id', 'name']),
      schema.dropIndex('review_aspects_to_count'),
      schema.alterTable('review_aspects').dropColumn('gist'),
      schema
        .createIndex('review_aspects_to_count')
        .on('review_aspects')
        .columns(['set_id', 'label', 'category', 'review']),
      schema.alterTable('review_sets').addColumn('unread_below', 'integer', (column) => column.notNull().defaultTo(0)),
    ];
    for (const statement of statements) await statement.execute();
    await sql`update review_sets
      set unread_below = coalesce((select max(reviews.id) + 1 from reviews where set_id = review_sets.id), 0)`.execute(
      db,
    );
  },
};

export const openTables = (store: Store): Promise<Database> =>
  store.tables('reviews', {
    '001-reviews': reviews(store.serial),
    '002-search': search,
    '003-source-ids': sourceIds,
    '004-revisions': revisions,
    '005-problems': problems,
  });

/** Inserts in parts, since a statement takes only so many values. */
export async function inParts<Row, Result>(
  rows: readonly Row[],
  insert: (some: Row[]) => Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < rows.length; start += 500)
    results.push(...(await insert(rows.slice(start, start + 500))));
  return results;
}
