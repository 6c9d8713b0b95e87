import { summarySections } from './sections';
import type { Summary } from './summary';

/** A summary to write out, under the name of its document. A job's result is one. */
export type TitledSummary = Pick<Summary, 'sentences' | 'statutes' | 'cases'> & {
  readonly title?: string;
  readonly ocrPages?: readonly number[];
};

type Item = { readonly text: string; readonly page?: number };
type Section = { readonly heading?: string; readonly items: readonly Item[] };
export type Outline = { readonly title: string; readonly note?: string; readonly sections: readonly Section[] };

const OCR_NOTE = 'This document was read by OCR, which misreads a letter now and then.';

// Control characters are not allowed in a DOCX, and those that turn the text's direction can disguise it.
const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();

/** A summary under its headings, as every format for people shows it. */
export function summaryOutline({ title, ocrPages, ...summary }: TitledSummary): Outline {
  return {
    title: oneLine(title ?? '') || 'Summary',
    note: ocrPages?.length ? OCR_NOTE : undefined,
    sections: summarySections(summary).map(({ heading, spans }) => ({
      heading,
      items: spans.map(({ text, page }) => ({ text: oneLine(text), page })),
    })),
  };
}
