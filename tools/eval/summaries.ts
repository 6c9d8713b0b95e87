import { createScorer } from '@bolchal/metrics';
import { load, sentences, type SummaryOptions } from '@bolchal/nlp';
import type { EvaluationOptions, Figure } from './figure';
import { evenSample, inTestFifth } from './splits';
import { LABELS, roleOutcomes } from './summary-roles';
import {
  hindiWikipedia,
  ilsum,
  inAbs,
  inAbsRoles,
  inExt,
  jurix,
  openNyai,
  type WithRoles,
  type Summarized,
} from './summary-sets';

const JUDGMENTS_IN_SAMPLE = 5;

/** Ends are compared without the spaces and marks around them, where splitters differ harmlessly. */
function boundaryF1(judgments: WithRoles[], counts: (label: string) => boolean): [number, number] {
  let [shared, found, wanted] = [0, 0, 0];
  for (const { text, spans } of judgments) {
    const counted = spans.filter(({ label }) => counts(label));
    const trimmedEnd = ({ end }: { end: number }): number =>
      end - /[^\p{L}\p{N}]*$/u.exec(text.slice(Math.max(0, end - 40), end))![0].length;
    const gold = new Set(counted.map(trimmedEnd));
    const ours = [...new Set(sentences(text).map(trimmedEnd))].filter((at) =>
      counted.some(({ start, end }) => start < at && at <= end),
    );
    [shared, found, wanted] = [
      shared + ours.filter((at) => gold.has(at)).length,
      found + ours.length,
      wanted + gold.size,
    ];
  }
  return [(2 * shared) / (found + wanted), wanted];
}

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const figures: Figure[] = [];
  const add = (set: string, measure: string, value: number, rows: number): number =>
    figures.push({ area: 'Summaries', set, measure, value, rows });

  async function measure(set: string, documents: Summarized[], ...methods: SummaryOptions['method'][]): Promise<void> {
    for (const method of methods) {
      const scorer = createScorer('rouge');
      for (const { text, reference } of documents) {
        scorer.add({
          reference,
          hypothesis: (await nlp.summarize(text, { method, words: reference.match(/\S+/g)!.length })).summary,
        });
      }
      add(set, `ROUGE-1 F, ${method ?? 'default'}`, scorer.total().rouge1, documents.length);
      add(set, `ROUGE-2 F, ${method ?? 'default'}`, scorer.total().rouge2, documents.length);
    }
  }

  await measure('In-Abs test', evenSample(inAbs(data), sample && JUDGMENTS_IN_SAMPLE), undefined, 'textrank', 'lead');
  await measure('Hindi Wikipedia', await hindiWikipedia(data), undefined, 'lead');
  await measure('ILSUM Hindi test', evenSample(ilsum(data), sample), undefined, 'lead');
  const withRoles = openNyai(data);
  add('OpenNyAI BUILD dev', 'sentence boundary F1', ...boundaryF1(withRoles, () => true));
  add(
    'OpenNyAI BUILD dev, without preambles',
    'sentence boundary F1',
    ...boundaryF1(withRoles, (label) => !LABELS.preamble.test(label)),
  );
  if (!sample) {
    await measure("In-Ext, the first expert's extracts", await inExt(data), undefined, 'textrank', 'lead');
    const roleSets = {
      'Judgments with roles, fifth': [...jurix(data), ...withRoles],
      'In-Abs roles, fifth': inAbsRoles(data),
    };
    for (const [set, judgments] of Object.entries(roleSets)) {
      const heldOut = judgments.filter(({ name }) => inTestFifth(name));
      for (const [name, outcomes] of Object.entries(await roleOutcomes(nlp, heldOut))) {
        if (outcomes.length) add(set, name, outcomes.filter(Boolean).length / outcomes.length, outcomes.length);
      }
    }
  }
  await nlp.close();
  return figures;
}
