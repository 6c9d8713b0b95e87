import type { Span } from '@bolchal/text';
import type { Judged } from './bert-sum';
import { mayBeArgument, shownRole } from './roles';
import type { Candidate, Order } from './select';

const COURT_WORDS =
  /\b(?:court|appellants?|respondents?|petition(?:ers?)?|accused|plaintiffs?|defendants?|tribunal|assessee|appeals?|learned|counsel|judg(?:e?ment|e)|decree)\b|न्यायालय|अपील|याचि|अभियुक्त|प्रत्यर्थी|अधिवक्ता/giu;
const LEAST_COURT_WORDS = { kinds: 3, share: 0.004 };

const DECISION =
  /(?:अपील|याचिका|आवेदन|प्रकरण|वाद|दोषसिद्धि)[^।]{0,200}(?:खारिज|ख़ारिज|निरस्त|अपास्त|स्वीकार|मंजूर|मंज़ूर|निस्तारित|निराकृत|दोषमुक्त)|\b(?:appeals?|petitions?|applications?|suit)\b[^.]{0,200}\b(?:allowed|dismissed|disposed|declined|rejected|fails?)\b/iu;
const OPENING_FACTS = 8;
// The first facts set the scene, so they are passed over only if they score this much worse, as a formula of appeal does.
const OPENING_SHARE_OF_BEST = 0.3;
// Where the only facts are worth less, such as a row of a table, the summary opens without them.
const LEAST_OPENING = 0.01;
const LIKELY_ISSUE = 0.6;
const CLOSING_SENTENCES = 15;
const LEAST_RULING = 0.05;
const LIKELY_RULING = 0.6;
// Shorter ones repeat the order, as "Appeal dismissed." does.
const LEAST_DIRECTION_WORDS = 10;
const ON_COSTS = /\b(?:as to|own|their)\s+(?:the\s+)?costs\b/i;
const RULING_SHARE_OF_BUDGET = 0.12;
const HOLDING_SHARE_OF_BUDGET = 0.25;
const LEAST_HOLDING = 0.02;
const LIKELY_HOLDING = 0.5;
// A holding that does not fit gives way to one that does, unless that is this much worse.
const FITTING_HOLDING_SHARE = 0.2;

export function isJudgment(text: string, words: number): boolean {
  const found = text.match(COURT_WORDS) ?? [];
  const kinds = new Set(found.map((word) => word.toLowerCase().slice(0, 5))).size;
  return kinds >= LEAST_COURT_WORDS.kinds && found.length / words >= LEAST_COURT_WORDS.share;
}

/** For methods with no model of roles: the last of the closing sentences that is worded as a decision. */
export function wordedDecision(sentences: readonly Span[]): number[] {
  const closing = sentences.length - CLOSING_SENTENCES;
  const index = sentences.findLastIndex(({ text }, at) => at >= closing && DECISION.test(text.normalize()));
  return index < 0 ? [] : [index];
}

/** The sentence that most surely gives the decision, and further ones of the ruling as far as the budget has room. */
function finalRuling(
  sentences: readonly Span[],
  judged: readonly Judged[],
  candidates: readonly Candidate[],
  budget: number,
): number[] {
  const ranked = judged
    .map((each, index) => {
      const { roles } = each;
      // A judgment quotes other courts' rulings on the way to its own.
      const nearness = 1 / (1 + Math.max(0, judged.length - CLOSING_SENTENCES - index) / judged.length);
      const weight = nearness * (DECISION.test(sentences[index]!.text) ? 2 : 1);
      return {
        index,
        likely: mayBeArgument(each) ? 0 : roles.ruling,
        worth: roles.ruling * weight * (candidates[index]!.length > budget ? 0.1 : 1),
      };
    })
    .sort((left, right) => right.worth - left.worth);
  const [order, ...others] = ranked;
  if (!order || order.likely < LEAST_RULING) return [];
  let room = budget * RULING_SHARE_OF_BUDGET - candidates[order.index]!.length;
  const directions = others.filter(({ index, likely }) => {
    const { length } = candidates[index]!;
    const isDirection = likely > LIKELY_RULING && length >= LEAST_DIRECTION_WORDS;
    return isDirection && !ON_COSTS.test(sentences[index]!.text) && (room -= length) >= 0;
  });
  return [order, ...directions].map(({ index }) => index);
}

export const isLikelyHolding = (judged: Judged): boolean =>
  judged.holding >= LIKELY_HOLDING && shownRole(judged) === 'reasoning';

/** The sentence that most surely answers the question before the court, and further holdings as far as there is room. */
function holdings(judged: readonly Judged[], candidates: readonly Candidate[], room: number, order?: number): number[] {
  const ranked = judged
    .flatMap((each, index) => {
      // A conclusion just before the order reads much like it.
      const isConclusion = index !== order && ['reasoning', 'ruling'].includes(shownRole(each));
      if (!isConclusion || each.holding < LEAST_HOLDING) return [];
      const { score, length } = candidates[index]!;
      return { index, length, worth: each.holding * score * (length > room ? FITTING_HOLDING_SHARE : 1) };
    })
    .sort((left, right) => right.worth - left.worth);
  let left = room * HOLDING_SHARE_OF_BUDGET;
  return ranked
    .filter(({ index, length }, place) => ((left -= length) >= 0 && isLikelyHolding(judged[index]!)) || place === 0)
    .map(({ index }) => index);
}

/** What a reader needs before all else: the first of the facts that says much, and the question if one is put. */
function framing(judged: readonly Judged[], candidates: readonly Candidate[]): number[] {
  const indexes = [...judged.keys()];
  const score = (index: number): number => candidates[index]!.score;
  const facts = indexes.filter((index) => shownRole(judged[index]!) === 'facts').slice(0, OPENING_FACTS);
  const leastScore = Math.max(LEAST_OPENING, Math.max(...facts.map(score)) * OPENING_SHARE_OF_BEST);
  const opening = facts.find((index) => score(index) >= leastScore);
  const [question] = indexes
    .filter((index) => judged[index]!.roles.issue >= LIKELY_ISSUE)
    .sort((left, right) => score(right) - score(left));
  return [opening, question].filter((index) => index !== undefined);
}

/** The order and the holding at any length, unless the order alone fills it. The framing comes next. */
export function essentials(
  sentences: readonly Span[],
  judged: readonly Judged[],
  candidates: readonly Candidate[],
  budget: number,
): Pick<Order, 'must' | 'first'> & { ruling: number[] } {
  const [order, ...directions] = finalRuling(sentences, judged, candidates, budget);
  const room = budget - (order === undefined ? 0 : candidates[order]!.length);
  const [holding, ...further] = room > 0 ? holdings(judged, candidates, room, order) : [];
  const must = [order, holding].filter((index) => index !== undefined);
  const ruling = order === undefined ? [] : [order, ...directions.filter((index) => index !== holding)];
  return { ruling, must, first: [...framing(judged, candidates), ...directions, ...further] };
}
