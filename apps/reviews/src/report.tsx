import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Bolchal, Categories } from '@bolchal/nlp';
import {
  FindingsView,
  Notes,
  Problems,
  Quote,
  type Filter,
  type Findings,
  type ImportOutcome,
  type Review,
} from '@bolchal/review-views';
import { packageRoot } from '@bolchal/runtime';
import type { Store } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import type { ReactNode } from 'react';
import { findAll } from './findings/findings';
import { importFile } from './import/import-file';
import type { ReadOptions } from './import/read-reviews';
import { hidePersonalData, maskReviews } from './mask';
import { listReviews } from './reviews';
import { createSet } from './sets';
import { openTables, type Database } from './tables';

type ReportOptions = ReadOptions & {
  readonly categories?: Categories;
  readonly mask: boolean;
  readonly signal: AbortSignal;
  report(progress: number): void;
};

const QUOTES = 3;
const CANDIDATES = 40;
const IDEAL_CHARACTERS = 130;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

/** Of the latest reviews, unhappy ones that are long enough to say something and short enough to read. */
async function chooseQuotes(db: Database, set: string, filter: Filter): Promise<Review[]> {
  const latest = await listReviews(db, set, filter, 0, CANDIDATES);
  const flaw = ({ text, sentiment }: Review): number =>
    Math.abs(text.length - IDEAL_CHARACTERS) + (sentiment === 'negative' ? 0 : 100);
  const distinct = [...new Map(latest.map((review) => [review.text, review])).values()];
  return distinct.sort((left, right) => flaw(left) - flaw(right)).slice(0, QUOTES);
}

/** Analyses a file in an empty store, and writes what it finds as one page that needs nothing else. */
export async function reportOn(
  nlp: Bolchal,
  store: Store,
  path: string,
  options: ReportOptions,
): Promise<{ html: string; findings: Findings; outcome: ImportOutcome }> {
  const db = await openTables(store);
  const { id: set, name } = await createSet(db, '', basename(path), options.categories);
  const outcome = await importFile(
    nlp,
    db,
    {
      ...{ id: set, path, parts: [], input: { ...options, set }, signal: options.signal, report: options.report },
      save: async (make) => void (await db.transaction().execute(async (all) => make(all as never))),
    },
    { isSearchable: false },
  );
  if (!outcome.added) {
    const cause = outcome.problems[0]?.message ?? 'Check the column of texts, or choose it with --column.';
    throw new BolchalError('invalid_input', `No row has a text that could be read. ${cause}`);
  }
  const reader = { nlp, maxCharacters: options.maxCharacters };
  const hide = options.mask ? (texts: readonly string[]) => hidePersonalData(reader, texts) : undefined;
  const findings = await findAll({ db, set, filter: {}, hide });
  const { renderToStaticMarkup } = await import('react-dom/server');

  // The first drawing only learns which quotes the page wants.
  const wanted: Filter[] = [];
  renderToStaticMarkup(<FindingsView findings={findings} drill={{ quote: (filter) => void wanted.push(filter) }} />);
  const quotes = new Map<string, Review[]>();
  for (const filter of wanted) {
    const chosen = await chooseQuotes(db, set, filter);
    quotes.set(JSON.stringify(filter), options.mask ? await maskReviews(reader, chosen) : chosen);
  }
  const quote = (filter: Filter): ReactNode =>
    quotes
      .get(JSON.stringify(filter))!
      .map((review) => <Quote key={review.id} review={review} category={filter.category} />);

  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <title>{`Reviews in ${name}`}</title>
        <style>{await readFile(join(packageRoot, 'dist/web/assets/style.css'), 'utf8')}</style>
      </head>
      <body>
        <h1>Reviews in {name}</h1>
        <FindingsView findings={findings} drill={{ quote }} />
        <Notes {...outcome} />
        <Problems {...outcome} />
        <p className="hint">
          Labelled by Bolchal's models, which make mistakes: read the quotes before you act on a number.
        </p>
      </body>
    </html>
  );
  return { html: `<!doctype html>${renderToStaticMarkup(page)}`, findings, outcome };
}
