import { summarySections } from '@bolchal/summarization/sections';
import type { JobResult } from '../data/use-file-work';

export type Summarized = JobResult<'/v1/summarize/jobs'>;
export type Placed = Summarized['statutes'][number];
export type Section = { readonly heading: string; readonly spans: readonly Placed[] };

/** On the page every section has a heading. */
export function inSections(summary: Pick<Summarized, 'sentences' | 'statutes' | 'cases'>): Section[] {
  return summarySections(summary).map(({ heading = 'Key sentences', spans }) => ({ heading, spans }));
}

export function asPlainText(sections: readonly Section[]): string {
  const line = ({ text, page }: Placed): string => text.replace(/\s+/g, ' ') + (page ? ` (p. ${page})` : '');
  return sections.map(({ heading, spans }) => [heading, ...spans.map(line)].join('\n')).join('\n\n');
}
