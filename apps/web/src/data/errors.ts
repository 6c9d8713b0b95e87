import type { Failure } from '@bolchal/server';

/** `offline` stands for every request that the server itself did not answer. */
type Code = Failure['code'] | 'offline';

/** A failed request. Its `message` is the server's, which speaks to developers: show `inUserWords` of it. */
export class CallError extends Error {
  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}

export const hasCode = (error: unknown, ...codes: Code[]): error is CallError =>
  error instanceof CallError && codes.includes(error.code);

const SERVER_FAULT = 'Something went wrong on the server. Try again, and tell whoever runs it if this goes on.';
const WORDS: Partial<Record<Code, string>> = {
  offline: 'The server cannot be reached. Check your connection, and try again.',
  unauthorized: 'This needs a key that the server knows.',
  forbidden: 'You have no access to this. Ask whoever runs the server.',
  busy: 'The server is busy. Try again in a moment.',
  internal: SERVER_FAULT,
  closed: SERVER_FAULT,
  bad_model: SERVER_FAULT,
  worker_failed: SERVER_FAULT,
};
// An option of the command, a variable, a route or a header: nothing that a page lets one change.
const FOR_DEVELOPERS = /(?<!\w)--[a-z]|\b[A-Z]+_[A-Z_]+\b|\/v1\/|openapi|Authorization|\bbolchal [a-z]/;

/** What went wrong, without the advice that only a developer could follow. */
export function inUserWords(error: Error): string {
  if (!(error instanceof CallError)) return error.message;
  const sentences = error.message.split(/(?<=\.) (?=\p{Lu})/u).filter((each) => !FOR_DEVELOPERS.test(each));
  return WORDS[error.code] ?? (sentences.join(' ') || 'The server refused this. Ask whoever runs it.');
}
