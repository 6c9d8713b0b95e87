import { join } from 'node:path';
import { AspectModel } from '@bolchal/aspects';
import { Encoder, encoderWords } from '@bolchal/encoder';
import { loadLanguageIdentifier } from '@bolchal/language';
import { entityReport } from '@bolchal/metrics';
import { load, SENTIMENT_LABELS } from '@bolchal/nlp';
import { Inference, shippedModels } from '@bolchal/runtime';
import { findMoney } from '@bolchal/values';
import type { EvaluationOptions, Figure } from './figure';
import { markedSpans, readRows } from './rows';
import { evenSample } from './splits';

type Term = { start: number; end: number; label?: string };
type Marked = { text: string; terms: Term[] };

/** Many of the set's spans take in the space around their term. */
function trimmed(text: string, term: Term): Term {
  const whole = text.slice(term.start, term.end);
  const start = term.start + whole.length - whole.trimStart().length;
  return { ...term, start, end: start + whole.trim().length };
}

function iitpTerms(data: string): Marked[] {
  const rows = readRows(data, 'sentiment/iitp-hindi-reviews').filter(({ terms }) => terms);
  return rows.map(({ text, terms }) => ({
    text,
    terms: markedSpans(terms).map(({ start, end, type }) =>
      trimmed(text, { start, end, label: SENTIMENT_LABELS.find((label) => label === type) }),
    ),
  }));
}

/** Rewrites the text between the terms' edges part by part, so that the edges are known afterwards. */
async function rewritten({ text, terms }: Marked, rewrite: (part: string) => Promise<string>): Promise<Marked> {
  const edges = [...new Set([...terms.flatMap(({ start, end }) => [start, end]), text.length])].sort(
    (left, right) => left - right,
  );
  const moved = new Map<number, number>();
  let result = '';
  for (const [index, edge] of edges.entries()) {
    const part = text.slice(edges[index - 1] ?? 0, edge);
    result += /\p{L}/u.test(part) ? await rewrite(part) : part;
    moved.set(edge, result.length);
  }
  return {
    text: result,
    terms: terms.map((term) => ({ ...term, start: moved.get(term.start)!, end: moved.get(term.end)! })),
  };
}

export async function evaluate({ data, sample, models = shippedModels }: EvaluationOptions): Promise<Figure[]> {
  const [nlp, inference] = [await load(), new Inference()];
  const encoder = await Encoder.open(join(models, 'trunk'), inference);
  const identifier = await loadLanguageIdentifier(shippedModels);
  const model = await AspectModel.open(join(models, 'aspects'), encoder);

  /** Terms must match exactly. Polarity is judged on the set's own terms, found or not. */
  async function judge({ text, terms }: Marked) {
    const reading = await encoder.read(encoderWords(text), [model.branch]);
    const { words } = reading;
    const labelled = terms.filter(({ label }) => label);
    const inWords = labelled.map(({ start, end }) => ({
      start: words.findIndex((word) => word.end > start),
      end: words.findLastIndex((word) => word.start < end) + 1,
    }));
    const found = identifier.read(text).mayBeIn(model.languages) ? model.terms(reading, findMoney(text)) : [];
    return {
      expected: terms.map(({ start, end }) => ({ start, end, type: 'term' })),
      predicted: found.map(({ start, end }) => ({
        start: words[start]!.start,
        end: words[end - 1]!.end,
        type: 'term',
      })),
      agreed: model.opinions(text, reading, inWords).map(({ label }, index) => label === labelled[index]!.label),
    };
  }

  const hindi = evenSample(iitpTerms(data), sample);
  const latin = await Promise.all(
    hindi.map((row) => rewritten(row, (part) => nlp.transliterate(part, { to: 'Latn' }))),
  );
  const figures: Figure[] = [];
  for (const [set, marked] of Object.entries({ 'IITP Hindi reviews, fifth': hindi, 'The same, romanized': latin })) {
    const judged = await Promise.all(marked.map(judge));
    const agreed = judged.flatMap((each) => each.agreed);
    figures.push(
      { area: 'Aspects', set, measure: 'term F1', value: entityReport(judged).f1, rows: marked.length },
      {
        area: 'Aspects',
        set,
        measure: 'polarity accuracy',
        value: agreed.filter(Boolean).length / agreed.length,
        rows: agreed.length,
      },
    );
  }
  await Promise.all([nlp.close(), inference.close()]);
  return figures;
}
