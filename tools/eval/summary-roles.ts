import type { Bolchal, Role } from '@bolchal/nlp';
import type { WithRoles } from './summary-sets';

const USUAL_WORDS = 400;
const SHORT_WORDS = 100;
const COURT_ROLES: readonly (Role | undefined)[] = ['statute', 'precedent', 'reasoning', 'ruling'];
/** The labels that each role may have, in the two public sets and in ours. */
export const LABELS: Record<Role, RegExp> = {
  facts: /^(?:Facts|Ruling by Lower|FAC|RLC|facts)/,
  issue: /^(?:ISSUE|Facts|Ratio|issue)/,
  argument: /^(?:Argument|ARG|argument)/,
  statute: /^(?:Statute|STA|statute)/,
  precedent: /^(?:Precedent|PRE_|precedent)/,
  reasoning: /^(?:Ratio|RATIO|ANALYSIS|reasoning|holding)/,
  ruling: /^(?:Ruling by Present|RPC|ruling)/,
  preamble: /^(?:PREAMBLE|NONE|preamble)/,
};

type Labelled = { role?: Role; label: string };

async function labelledSummary(nlp: Bolchal, { text, spans }: WithRoles, words: number): Promise<Labelled[]> {
  const { sentences } = await nlp.summarize(text, { words });
  return sentences.map(({ start, end, role }) => ({
    role,
    label: spans.findLast((span) => span.start <= (start + end) / 2)?.label ?? '',
  }));
}

const isHolding = ({ label }: { label: string }): boolean => label === 'holding';
const isSubmission = ({ label }: Labelled): boolean => LABELS.argument.test(label);
const isShownAsCourt = ({ role }: Labelled): boolean => COURT_ROLES.includes(role);
const hasRuling = (summary: Labelled[]): boolean =>
  summary.some(({ role, label }) => role === 'ruling' && LABELS.ruling.test(label));

/** For each measure, whether it holds of each sentence or summary that it counts. */
export async function roleOutcomes(nlp: Bolchal, judgments: WithRoles[]): Promise<Record<string, boolean[]>> {
  const usual: Labelled[][] = [];
  const short: Labelled[][] = [];
  for (const judgment of judgments) {
    usual.push(await labelledSummary(nlp, judgment, USUAL_WORDS));
    if (judgment.spans.some(isHolding)) short.push(await labelledSummary(nlp, judgment, SHORT_WORDS));
  }
  const sentences = usual.flat();
  return {
    "accuracy of a summary's roles": sentences.map(({ role, label }) => !!role && LABELS[role].test(label)),
    "error rate: submissions among the sentences shown as the court's": sentences
      .filter(isShownAsCourt)
      .map(isSubmission),
    "error rate: a summary's submissions that are shown as the court's": sentences
      .filter(isSubmission)
      .map(isShownAsCourt),
    'summaries that hold the ruling': usual.map(hasRuling),
    'summaries of 100 words that hold a holding': short.map((summary) => summary.some(isHolding)),
  };
}
