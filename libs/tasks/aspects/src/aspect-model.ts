import { crfSchema, type Branch, type Encoder, type EncoderWord, type Reading } from '@bolchal/encoder';
import { wholeClause } from '@bolchal/problems';
import { openModelFolder } from '@bolchal/runtime';
import { Crf, roundScore, softmax } from '@bolchal/sequence';
import { overlapping, spanOf, type Range, type Span } from '@bolchal/text';
import { z } from 'zod';

const settingsSchema = z.object({
  trunk: z.string(),
  labels: z.array(z.enum(['negative', 'neutral', 'positive'])),
  terms: crfSchema,
  evidence: crfSchema,
});
type Settings = z.infer<typeof settingsSchema>;

export type Polarity = Settings['labels'][number];
/** A term, with the opinion on it and the words that give it. `score` is the probability of the label. */
export type Opinion = Span & { label: Polarity; score: number; evidence: Span };
export type Aspect = Opinion & { category: string };

// Where each kind of score starts in a word's nine.
const TERM = 0;
const EVIDENCE = 3;
const POLARITY = 6;
const LONGEST_EVIDENCE = 60;

function decode(rows: readonly Float32Array[], from: number, crf: Crf): Range[] {
  return crf.spans(rows.map((row) => row.subarray(from, from + 3)));
}

/** Spans of the text as ranges of its words. */
function inWords(spans: readonly Range[], words: readonly EncoderWord[]): Range[] {
  let next = 0;
  const firstPast = (isPast: (word: EncoderWord) => boolean): number => {
    while (next < words.length && !isPast(words[next]!)) next++;
    return next;
  };
  return spans
    .map(({ start, end }) => ({
      start: firstPast((word) => word.end > start),
      end: firstPast((word) => word.start >= end),
    }))
    .filter(({ start, end }) => start < end);
}

export class AspectModel {
  readonly languages = ['hi', 'en'];
  private readonly termCrf: Crf;
  private readonly evidenceCrf: Crf;

  private constructor(
    readonly branch: Branch,
    private readonly settings: Settings,
  ) {
    this.termCrf = new Crf(settings.terms);
    this.evidenceCrf = new Crf(settings.evidence);
  }

  static async open(path: string, encoder: Encoder): Promise<AspectModel> {
    const folder = await openModelFolder(path, settingsSchema);
    return new AspectModel(await encoder.branch(folder, true), folder.settings);
  }

  /** The terms, as ranges of words. An amount of money is always one. */
  terms(reading: Reading, money: readonly Range[]): Range[] {
    const { words } = reading;
    const amounts = inWords(money, words);
    const isWorded = ({ start, end }: Range): boolean =>
      words.slice(start, end).some(({ form }) => /\p{L}/u.test(form));
    const found = decode(reading.byWord(this.branch), TERM, this.termCrf);
    const kept = found.filter((term) => isWorded(term) && !overlapping(amounts, term).length);
    return [...kept, ...amounts].sort((left, right) => left.start - right.start);
  }

  opinions(text: string, reading: Reading, terms: readonly Range[]): Opinion[] {
    const { words } = reading;
    const rows = reading.byWord(this.branch);
    const stretches = terms.length ? decode(rows, EVIDENCE, this.evidenceCrf) : [];
    const spanOver = ({ start, end }: Range): Span => spanOf(text, words[start]!.start, words[end - 1]!.end);
    return terms.map((term, index) => {
      const own = overlapping(stretches, term).find(({ start, end }) => end - start <= LONGEST_EVIDENCE) ?? term;
      const run = { start: Math.min(own.start, term.start), end: Math.max(own.end, term.end) };
      const between = { start: terms[index - 1]?.end ?? 0, end: terms[index + 1]?.start ?? words.length };
      const clause = wholeClause(text, words, run, between);
      const evidence = { start: Math.min(clause.start, term.start), end: Math.max(clause.end, term.end) };
      return { ...spanOver(term), ...this.polarity(rows.slice(term.start, term.end)), evidence: spanOver(evidence) };
    });
  }

  private polarity(rows: readonly Float32Array[]): Pick<Opinion, 'label' | 'score'> {
    const { labels } = this.settings;
    const scores = softmax(
      labels.map((_, at) => rows.reduce((sum, row) => sum + row[POLARITY + at]!, 0) / rows.length),
    );
    const best = scores.indexOf(Math.max(...scores));
    return { label: labels[best]!, score: roundScore(scores[best]!) };
  }
}
