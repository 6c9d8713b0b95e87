import { roundScore } from '@bolchal/sequence';
import {
  BolchalError,
  isGarbled,
  normalize,
  oneOf,
  sentences as splitSentences,
  WORD_PATTERN,
  type Span,
} from '@bolchal/text';
import type { BertSum, Judged } from './bert-sum';
import { casesIn, citedShare, statutesIn } from './citations';
import { essentials, isJudgment, isLikelyHolding, wordedDecision } from './judgments';
import { countMatches, roleCertainty, shownRole, withProseInBody } from './roles';
import { checkLength, select, wordBudget, type Candidate } from './select';
import { METHODS, type Method, type Placed, type Summary, type SummaryOptions, type SummarySentence } from './summary';
import { textRank } from './text-rank';
import { judgmentSentences } from './title-page';

type Means = { readonly bertSum: () => Promise<BertSum>; readonly onRead: (through: number) => void };

const WORD = new RegExp(WORD_PATTERN, 'gu');
// A shorter sentence seldom stands on its own.
const WHOLE_THOUGHT_WORDS = 12;
const MOST_NEWS_WORDS = 1000;
// What a sure holding adds to a sentence's score.
const HOLDING_BONUS = 0.6;

const isEnglish = (text: string, words: number): boolean =>
  countMatches(/\b(?:the|of|is|was|and)\b/gi, text) > words / 20;

/** A news report opens with what matters most. A long article does not. */
function articleMethod(text: string, words: number): Method {
  const isHindi = countMatches(/\p{Script=Devanagari}+/gu, text) > words / 2;
  return isHindi && words <= MOST_NEWS_WORDS ? 'lead' : 'textrank';
}

export function checkSummaryOptions(options: SummaryOptions): void {
  checkLength(options);
  if (options.method !== undefined) oneOf('method', options.method, METHODS);
}

function scoreSentences(method: Method, sentences: Span[], words: string[][], judged?: Judged[]): number[] {
  if (!judged) return method === 'textrank' ? textRank(words) : words.map((_, index) => 1 / (1 + index));
  return judged.map((each, at) => {
    const worth = Math.min(1, each.score * (1 + HOLDING_BONUS * each.holding)) * roleCertainty(each);
    // Headnotes end in lists of cases, so the model likes them; but a summary lists its cases apart.
    return worth * (1 - each.roles.preamble) * (1 - citedShare(sentences[at]!.text));
  });
}

/** The sentences of a text that matter most, with their places in it. */
export async function summarize(text: string, options: SummaryOptions, means: Means): Promise<Summary> {
  if (isGarbled(text)) {
    const remedy = 'Convert it to Unicode, or give the PDF, which can be read by OCR.';
    throw new BolchalError('invalid_input', `The text is garbled, as from a font such as Kruti Dev. ${remedy}`);
  }
  const total = countMatches(/\S+/g, text);
  const legal = isJudgment(text, total);
  const english = isEnglish(text, total);
  const sentences = legal ? judgmentSentences(text) : splitSentences(text);
  const lengths = sentences.map((sentence) => countMatches(/\S+/g, sentence.text));
  const { method = legal ? (english ? 'bertsum' : 'textrank') : articleMethod(text, total) } = options;
  if (method === 'bertsum' && !english) {
    throw new BolchalError('invalid_input', 'The "bertsum" method reads English alone. Leave the method out.');
  }

  const read = method === 'bertsum' ? await (await means.bertSum()).judge(sentences, means.onRead) : undefined;
  const judged = read?.map((each, at) => withProseInBody(each, sentences[at]!));
  const words = sentences.map((sentence) => normalize(sentence.text).toLowerCase().match(WORD) ?? []);
  const candidates = scoreSentences(method, sentences, words, judged).map((score, at): Candidate => ({
    words: words[at]!,
    length: lengths[at]!,
    score: score * Math.min(1, lengths[at]! / WHOLE_THOUGHT_WORDS),
  }));
  const budget = wordBudget(options, total);
  const withRoles = legal ? judged : undefined;
  const decision = legal ? wordedDecision(sentences) : [];
  const { ruling, must, first } = withRoles
    ? essentials(sentences, withRoles, candidates, budget)
    : { ruling: decision, must: decision, first: [] };

  function roleFields(index: number): Pick<SummarySentence, 'role' | 'isHolding'> {
    if (ruling.includes(index)) return { role: 'ruling' };
    if (!withRoles) return {};
    const isHolding = must.includes(index) || isLikelyHolding(withRoles[index]!);
    return isHolding ? { role: 'reasoning', isHolding } : { role: shownRole(withRoles[index]!) };
  }

  const placed = (span: Span): Placed =>
    options.pages ? { ...span, page: options.pages.findLastIndex((start) => start <= span.start) + 1 } : span;
  const chosen = select(candidates, { must, first, words: budget, sentences: options.sentences })
    .map((index, place) => {
      const score = roundScore(candidates[index]!.score);
      return { ...placed(sentences[index]!), score, rank: place + 1, ...roleFields(index) };
    })
    .sort((left, right) => left.start - right.start);
  const body = judged ? sentences.filter((_, at) => shownRole(judged[at]!) !== 'preamble') : sentences;
  return {
    summary: chosen.map((sentence) => sentence.text.replace(/\s+/g, ' ')).join(' '),
    sentences: chosen,
    method,
    statutes: statutesIn(text, body).map(placed),
    cases: legal ? casesIn(text, body).map(placed) : [],
  };
}
