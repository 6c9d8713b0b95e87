import type { Placed, Role, Summary } from './summary';

type Section = { readonly heading?: string; readonly spans: readonly Placed[] };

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

/** The sentences under their headings, and then the citations. Sentences with no role come first, with no heading. */
export function summarySections({
  sentences,
  statutes,
  cases,
}: Pick<Summary, 'sentences' | 'statutes' | 'cases'>): Section[] {
  const under = (part?: string): Placed[] =>
    sentences.filter(({ role, isHolding }) => (isHolding ? 'holding' : role) === part);
  return [
    { spans: under() },
    ...Object.entries(HEADINGS).map(([part, heading]) => ({ heading, spans: under(part) })),
    { heading: 'Statutes cited', spans: statutes },
    { heading: 'Cases cited', spans: cases },
  ].filter(({ spans }) => spans.length);
}
