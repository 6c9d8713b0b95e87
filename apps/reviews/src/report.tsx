import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Bolchal } from '@bolchal/nlp';
import {
  counted,
  days,
  FindingsView,
  Notes,
  Quote,
  RowProblems,
  type Filter,
  type Findings,
  type ImportOutcome,
  type Review,
} from '@bolchal/review-views';
import { packageRoot } from '@bolchal/runtime';
import type { Store } from '@bolchal/store';
import type { ReactNode } from 'react';
import { analyseFile, type FileOptions } from './analyse-file';
import { findAll } from './findings/findings';
import { hidePersonalData, maskReviews, surveyColumns } from './mask';
import { findThemes } from './problems/themes';
import { chooseQuotes } from './quotes';
import { allFields } from './reviews';

type ReportOptions = FileOptions & { readonly mask: boolean };

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

/** Analyses a file in an empty store, and writes what it finds as one page that needs nothing else. */
export async function reportOn(
  nlp: Bolchal,
  store: Store,
  path: string,
  options: ReportOptions,
): Promise<{ html: string; findings: Findings; outcome: ImportOutcome }> {
  const { db, set, name, outcome } = await analyseFile(nlp, store, path, options);
  const reader = { nlp, maxCharacters: options.maxCharacters };
  const hide = options.mask ? (texts: readonly string[]) => hidePersonalData(reader, texts) : undefined;
  const isShown = options.mask ? await surveyColumns(nlp, allFields(db, set), []) : undefined;
  await findThemes(nlp, db, set);
  const findings = await findAll({ db, set, filter: {}, hide, isShown });
  const { renderToStaticMarkup } = await import('react-dom/server');

  // The first drawing only learns which quotes the page wants.
  const wanted: [Filter, number][] = [];
  renderToStaticMarkup(<FindingsView findings={findings} drill={{ quote: (...wish) => void wanted.push(wish) }} />);
  const quotes = new Map<string, Review[]>();
  for (const [filter, count] of wanted) {
    const chosen = await chooseQuotes(nlp, { db, set, filter }, count, [...quotes.values()].flat());
    quotes.set(JSON.stringify(filter), options.mask ? await maskReviews(reader, chosen) : chosen);
  }
  const quote = (filter: Filter): ReactNode =>
    quotes.get(JSON.stringify(filter))!.map((review) => <Quote key={review.id} review={review} about={filter} />);
  const { trend, summary } = findings;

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
        <main className="review-report">
          <h1>Reviews in {name}</h1>
          <p className="hint">
            {counted(summary.reviews, 'review')}
            {trend.length > 0 && `, ${days(trend[0]!.from, trend.at(-1)!.to)}`}
          </p>
          <FindingsView findings={findings} drill={{ quote }} />
          <p className="hint">
            Labelled by Bolchal's models, which make mistakes: read the quotes before you act on a number. A problem's
            cost is how far the mean rating would rise if its reviews were like the rest. A review may have several
            problems, so costs do not add up.
          </p>
          <Notes {...outcome} />
          <RowProblems {...outcome} />
        </main>
      </body>
    </html>
  );
  return { html: `<!doctype html>${renderToStaticMarkup(page)}`, findings, outcome };
}
