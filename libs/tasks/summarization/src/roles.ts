import type { Span } from '@bolchal/text';
import type { Judged } from './bert-sum';
import { ROLES, type Role } from './summary';

const LEAST_PROSE_WORDS = 10;
const COURT_ROLES: readonly Role[] = ['statute', 'precedent', 'reasoning', 'ruling'];
// A submission shown as the court's view misleads more than the reverse, so this much doubt is enough.
const LEAST_ARGUMENT = 0.25;
// With these two, one chance in ten of being a submission costs a sentence as much as even odds of another wrong heading.
const CERTAINTY_POWER = 0.8;
const SPEAKER_POWER = 5;

export const countMatches = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** The role model leans on a sentence's place, but running prose is never a title, however early it stands. */
export function withProseInBody(judged: Judged, { text }: Span): Judged {
  const isProse = countMatches(/\s\p{Ll}{2}/gu, text) > Math.max(LEAST_PROSE_WORDS, countMatches(/\s/g, text) / 2);
  return isProse ? { ...judged, roles: { ...judged.roles, preamble: 0 } } : judged;
}

export const mayBeArgument = ({ submission, wordedAsSubmission }: Judged): boolean =>
  Math.max(submission, wordedAsSubmission) >= LEAST_ARGUMENT;

/** The likeliest role, but never one of the court's for what may be a party's submission. */
export function shownRole(judged: Judged): Role {
  const likeliest = ROLES.reduce((best, role) => (judged.roles[role] > judged.roles[best] ? role : best));
  return COURT_ROLES.includes(likeliest) && mayBeArgument(judged) ? 'argument' : likeliest;
}

/** Scales a sentence's score: of two good ones, that whose heading is certain misleads less. */
export function roleCertainty(judged: Judged): number {
  const role = shownRole(judged);
  const speakerCertainty = COURT_ROLES.includes(role) ? (1 - judged.submission) ** SPEAKER_POWER : 1;
  return judged.roles[role] ** CERTAINTY_POWER * speakerCertainty;
}
