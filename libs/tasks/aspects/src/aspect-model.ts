import type { Branch, Encoder, EncoderWord, Reading } from '@bolchal/encoder';
import { crfSchema, validTransitions } from '@bolchal/entities';
import type { LanguageIdentifier } from '@bolchal/language';
import { entitiesOfTags } from '@bolchal/metrics';
import { openModelFolder } from '@bolchal/runtime';
import type { SentimentModel } from '@bolchal/sentiment';
import { roundScore, softmax, viterbi } from '@bolchal/sequence';
import { overlap, spanOf, type Range, type Span } from '@bolchal/text';
import { findMoney } from '@bolchal/values';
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

type Helpers = {
  readonly encoder: Encoder;
  readonly identifier: LanguageIdentifier;
  readonly sentiment: SentimentModel;
};

// Where each kind of score starts in a word's nine.
const [TERM, EVIDENCE, POLARITY] = [0, 3, 6];
const [OUTSIDE, OPENING, INSIDE] = [0, 1, 2];
const [WORDS_AROUND, LONGEST_EVIDENCE] = [5, 60];
// Where the tagger is less sure than this, the sentiment model reads the evidence too. Chosen on development rows.
const [SURE, SECOND_WEIGHT] = [0.9, 0.5];
// Not "and", which often stands inside one term: "look and feel".
const JOINERS = new Set(['और', 'तथा', 'एवं', 'व', 'या', 'aur', 'tatha', 'evam', 'ya']);

/** Spans of words, by the best path on which no span goes on from outside one. */
function decode(rows: readonly Float32Array[], from: number, crf: Settings['terms']): Range[] {
  const emissions = rows.map((row) => row.subarray(from, from + 3));
  return entitiesOfTags(viterbi({ emissions, transitions: validTransitions(crf) }).map((tag) => crf.tags[tag]!));
}

/** Opposite opinions cannot share their evidence, so between two such terms it must break at its likeliest place. */
function withBreaks(rows: readonly Float32Array[], terms: readonly Range[]): Float32Array[] {
  const bestOf = (scores: readonly number[]): number => scores.indexOf(Math.max(...scores));
  const labels = terms.map(({ start }) => bestOf([...rows[start]!.subarray(POLARITY)]));
  const broken = [...rows];
  for (const [index, { start }] of terms.entries()) {
    if (index === 0 || labels[index] === labels[index - 1]) continue;
    const from = terms[index - 1]!.end;
    const between = rows.slice(from, start + 1).map((row) => row.subarray(EVIDENCE));
    const at = from + bestOf(between.map((row) => Math.max(row[OUTSIDE]!, row[OPENING]!) - row[INSIDE]!));
    broken[at] = rows[at]!.with(EVIDENCE + INSIDE, -Infinity);
  }
  return broken;
}

/** For a term that the model gave no evidence: the few words around it, up to any punctuation. */
function clauseAround(words: readonly EncoderWord[], term: Range): Range {
  const isWord = (index: number): boolean => /[\p{L}\p{N}]/u.test(words[index]?.form ?? '');
  let { start, end } = term;
  while (start > term.start - WORDS_AROUND && isWord(start - 1)) start--;
  while (end < term.end + WORDS_AROUND && isWord(end)) end++;
  return { start, end };
}

/** The tagger may run a list together, and "battery aur camera" is two terms. */
function listedIn(words: readonly EncoderWord[], term: Range): Range[] {
  const parts = [{ ...term }];
  for (let at = term.start + 1; at < term.end - 1; at++) {
    if (!JOINERS.has(words[at]!.form)) continue;
    parts.at(-1)!.end = at;
    parts.push({ start: at + 1, end: term.end });
  }
  return parts;
}

function amountsIn(text: string, words: readonly EncoderWord[]): Range[] {
  let next = 0;
  const firstPast = (isPast: (word: EncoderWord) => boolean): number => {
    while (next < words.length && !isPast(words[next]!)) next++;
    return next;
  };
  return findMoney(text)
    .map(({ start, end }) => ({
      start: firstPast((word) => word.end > start),
      end: firstPast((word) => word.start >= end),
    }))
    .filter(({ start, end }) => start < end);
}

export class AspectModel {
  private constructor(
    readonly branch: Branch,
    private readonly settings: Settings,
    private readonly helpers: Helpers,
  ) {}

  static async open(path: string, helpers: Helpers): Promise<AspectModel> {
    const folder = await openModelFolder(path, settingsSchema);
    return new AspectModel(await helpers.encoder.branch(folder, true), folder.settings, helpers);
  }

  covers(text: string): boolean {
    return this.helpers.identifier.mayBeIn(text, ['hi', 'en']);
  }

  /** The terms, as ranges of words. An amount of money is always one. */
  terms(text: string, reading: Reading): Range[] {
    const { words } = reading;
    const amounts = amountsIn(text, words);
    const isWorded = ({ start, end }: Range): boolean =>
      words.slice(start, end).some(({ form }) => /\p{L}/u.test(form));
    const found = decode(reading.ofWords(this.branch), TERM, this.settings.terms).flatMap((term) =>
      listedIn(words, term),
    );
    const kept = found.filter((term) => isWorded(term) && !amounts.some((amount) => overlap(amount, term)));
    return [...kept, ...amounts].sort((left, right) => left.start - right.start);
  }

  opinions(text: string, reading: Reading, terms = this.terms(text, reading)): Promise<Opinion[]> {
    const { words } = reading;
    const rows = reading.ofWords(this.branch);
    const stretches = terms.length ? decode(withBreaks(rows, terms), EVIDENCE, this.settings.evidence) : [];
    const spanOver = ({ start, end }: Range): Span => spanOf(text, words[start]!.start, words[end - 1]!.end);
    return Promise.all(
      terms.map(async (term) => {
        const own = stretches.find(
          (stretch) => overlap(stretch, term) && stretch.end - stretch.start <= LONGEST_EVIDENCE,
        );
        const around = own ?? clauseAround(words, term);
        const evidence = { start: Math.min(around.start, term.start), end: Math.max(around.end, term.end) };
        const polarity = await this.polarityOf(
          rows.slice(term.start, term.end),
          words.slice(evidence.start, evidence.end),
        );
        return { ...spanOver(term), ...polarity, evidence: spanOver(evidence) };
      }),
    );
  }

  private async polarityOf(
    rows: readonly Float32Array[],
    evidence: readonly EncoderWord[],
  ): Promise<Pick<Opinion, 'label' | 'score'>> {
    const { labels } = this.settings;
    const { encoder, sentiment } = this.helpers;
    const own = labels.map((_, at) => rows.reduce((sum, row) => sum + row[POLARITY + at]!, 0) / rows.length);
    const isSure = Math.max(...softmax(own)) >= SURE;
    const second = isSure ? undefined : sentiment.decide(await encoder.readWords(evidence, [sentiment.branch])).scores;
    const scores = softmax(
      labels.map((label, at) => own[at]! + SECOND_WEIGHT * Math.log(1e-3 + (second?.[label] ?? 1))),
    );
    const best = scores.indexOf(Math.max(...scores));
    return { label: labels[best]!, score: roundScore(scores[best]!) };
  }
}
