import type { Role } from '@bolchal/nlp';
import type { JobResult } from '../data/use-file-work';

export type Summarized = JobResult<'/v1/summarize/jobs'>;
export type Placed = Summarized['statutes'][number];
export type Section = { readonly heading: string; readonly spans: readonly Placed[] };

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

/** The sentences under their headings, and then the citations. */
export function inSections({
  sentences,
  statutes,
  cases,
}: Pick<Summarized, 'sentences' | 'statutes' | 'cases'>): Section[] {
  const under = (part?: string): Placed[] =>
    sentences.filter(({ role, isHolding }) => (isHolding ? 'holding' : role) === part);
  return [
    { heading: 'Key sentences', spans: under() },
    ...Object.entries(HEADINGS).map(([part, heading]) => ({ heading, spans: under(part) })),
    { heading: 'Statutes cited', spans: statutes },
    { heading: 'Cases cited', spans: cases },
  ].filter(({ spans }) => spans.length);
}

export function asPlainText(sections: readonly Section[]): string {
  const line = ({ text, page }: Placed): string => text.replace(/\s+/g, ' ') + (page ? ` (p. ${page})` : '');
  return sections.map(({ heading, spans }) => [heading, ...spans.map(line)].join('\n')).join('\n\n');
}
