import type { Span } from '@bolchal/text';
import type { Judged } from './bert-sum';
import { ROLES, type Role } from './summary';

const LEAST_PROSE_WORDS = 10;
const COURT_ROLES: readonly Role[] = ['statute', 'precedent', 'reasoning', 'ruling'];
// A submission shown as the court's view misleads more than the reverse, so this much doubt is enough.
const LEAST_ARGUMENT = 0.25;
// With less doubt than that, but this much, no heading is safe. The sentence is then taken only when little else is left.
const DOUBTFUL_SPEAKER = 0.05;
const DOUBTFUL_WORTH = 0.1;
// Chosen on development judgments.
const CERTAINTY_POWER = 1.5;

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

function roleChance({ roles, submission }: Judged, role: Role): number {
  if (role === 'argument') return Math.min(roles.argument, submission);
  // A conclusion reads like both, and misleads under neither.
  return role === 'reasoning' || role === 'ruling' ? roles.reasoning + roles.ruling : roles[role];
}

/** Scales a sentence's score: of two good ones, that whose heading is certain misleads less. */
export function roleCertainty(judged: Judged): number {
  const role = shownRole(judged);
  const isDoubtful = COURT_ROLES.includes(role) && judged.submission >= DOUBTFUL_SPEAKER;
  return roleChance(judged, role) ** CERTAINTY_POWER * (isDoubtful ? DOUBTFUL_WORTH : 1);
}
