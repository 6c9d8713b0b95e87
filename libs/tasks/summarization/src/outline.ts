import type { Placed, Role, Summary } from './summary';

/** A summary to write out, under the name of its document. A job's result is one. */
export type TitledSummary = Pick<Summary, 'sentences' | 'statutes' | 'cases'> & {
  readonly title?: string;
  readonly ocrPages?: readonly number[];
};

type Item = { readonly text: string; readonly page?: number };
type Section = { readonly heading?: string; readonly items: readonly Item[] };
export type Outline = { readonly title: string; readonly note?: string; readonly sections: readonly Section[] };

const HEADINGS: Record<Role | 'holding', string> = {
  preamble: 'Preamble',
  facts: 'Facts',
  issue: 'Issue',
  argument: 'Arguments',
  statute: 'Statute',
  precedent: 'Precedent',
  reasoning: 'Reasoning',
  holding: 'Holding',
  ruling: 'Ruling',
};
const OCR_NOTE = 'This document was read by OCR, which misreads a letter now and then.';

// Control characters are not allowed in a DOCX, and those that turn the text's direction can disguise it.
const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();

/** A summary under its headings, as every format for people shows it. Sentences with no role come first. */
export function summaryOutline({ title, ocrPages, sentences, statutes, cases }: TitledSummary): Outline {
  const section = (heading: string | undefined, spans: readonly Placed[]): Section => ({
    heading,
    items: spans.map(({ text, page }) => ({ text: oneLine(text), page })),
  });
  const under = (part?: string): Placed[] =>
    sentences.filter(({ role, isHolding }) => (isHolding ? 'holding' : role) === part);
  const sections = [
    section(undefined, under()),
    ...Object.entries(HEADINGS).map(([part, heading]) => section(heading, under(part))),
    section('Statutes cited', statutes),
    section('Cases cited', cases),
  ];
  return {
    title: oneLine(title ?? '') || 'Summary',
    note: ocrPages?.length ? OCR_NOTE : undefined,
    sections: sections.filter(({ items }) => items.length),
  };
}
