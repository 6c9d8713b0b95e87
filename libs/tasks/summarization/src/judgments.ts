import type { Span } from '@bolchal/text';
import type { Judged } from './bert-sum';
import type { Candidate } from './select';

const COURT_WORDS =
  /\b(?:court|appellants?|respondents?|petition(?:ers?)?|accused|plaintiffs?|defendants?|tribunal|assessee|appeals?|learned|counsel|judg(?:e?ment|e)|decree)\b|न्यायालय|अपील|याचि|अभियुक्त|प्रत्यर्थी|अधिवक्ता/giu;
const LEAST_COURT_WORDS = { kinds: 3, share: 0.004 };

const DECISION =
  /(?:अपील|याचिका|आवेदन|प्रकरण|वाद|दोषसिद्धि)[^।]{0,200}(?:खारिज|ख़ारिज|निरस्त|अपास्त|स्वीकार|मंजूर|मंज़ूर|निस्तारित|निराकृत|दोषमुक्त)|\b(?:appeals?|petitions?|applications?|suit)\b[^.]{0,200}\b(?:allowed|dismissed|disposed|declined|rejected|fails?)\b/iu;
const OPENING_SENTENCES = 40;
const LEAST_OPENING_WORDS = 20;
const LEAST_ISSUE = 0.25;
const CLOSING_SENTENCES = 15;
const RULING_SHARE_OF_BUDGET = 0.12;

export function isJudgment(text: string, words: number): boolean {
  const found = text.match(COURT_WORDS) ?? [];
  const kinds = new Set(found.map((word) => word.toLowerCase().slice(0, 5))).size;
  return kinds >= LEAST_COURT_WORDS.kinds && found.length / words >= LEAST_COURT_WORDS.share;
}

/** For methods with no model of roles: the last of the closing sentences that is worded as a decision. */
export function worded(sentences: readonly Span[]): number[] {
  const closing = sentences.length - CLOSING_SENTENCES;
  const index = sentences.findLastIndex(({ text }, at) => at >= closing && DECISION.test(text.normalize()));
  return index < 0 ? [] : [index];
}

/** The sentence that most surely gives the decision, and further ones of the ruling as far as the budget has room. */
export function finalRuling(
  sentences: readonly Span[],
  judged: readonly Judged[],
  candidates: readonly Candidate[],
  budget: number,
): number[] {
  const ranked = judged
    .map(({ roles }, index) => {
      // A judgment quotes other courts' rulings on the way to its own.
      const nearness = 1 / (1 + Math.max(0, judged.length - CLOSING_SENTENCES - index) / judged.length);
      const weight = nearness * (DECISION.test(sentences[index]!.text) ? 2 : 1);
      return {
        index,
        likely: roles.ruling,
        worth: roles.ruling * weight * (candidates[index]!.length > budget ? 0.1 : 1),
      };
    })
    .sort((left, right) => right.worth - left.worth);
  let room = Math.min(budget, 1000) * RULING_SHARE_OF_BUDGET;
  return ranked
    .filter(
      ({ index, likely }, place) =>
        ((room -= candidates[index]!.length) >= 0 && likely > 0.6) || (place === 0 && likely > 0.05),
    )
    .map(({ index }) => index);
}

/** What a reader needs before all else: the opening statement of the case, and the question if one is put. */
export function framing(judged: readonly Judged[], candidates: readonly Candidate[]): number[] {
  const opening = judged.findIndex(
    ({ roles }, at) => roles.preamble === 0 && candidates[at]!.length >= LEAST_OPENING_WORDS,
  );
  const questions = judged.map(({ roles, score }, at) =>
    candidates[at]!.words.includes('whether') ? roles.issue * score : 0,
  );
  const question = questions.reduce((best, worth, at) => (worth > questions[best]! ? at : best), 0);
  return [
    opening < OPENING_SENTENCES ? opening : -1,
    judged[question]!.roles.issue > LEAST_ISSUE && questions[question]! > 0 ? question : -1,
  ].filter((at) => at >= 0);
}
