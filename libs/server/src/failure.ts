import { BolchalError, type ErrorCode } from '@bolchal/text';
import { z } from 'zod';

/** An error as a caller sees it. */
export type Failure = { status: number; code: ErrorCode | 'internal'; message: string; retryAfterSeconds?: number };

const STATUSES: Record<ErrorCode, number> = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  too_large: 413,
  busy: 429,
  // Never 503, which the Hugging Face client retries at once and for ever.
  unavailable: 500,
  closed: 500,
  bad_model: 500,
  worker_failed: 500,
};

type ExpressError = Error & { status?: number; limit?: number };

function describe({ path, message }: z.core.$ZodIssue): string {
  return `${path.length ? `"${z.core.toDotPath(path)}"` : 'The body'}: ${message}.`;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof BolchalError) {
    const { code, message, retryAfterSeconds } = error;
    return { status: STATUSES[code], code, message, retryAfterSeconds };
  }
  if (error instanceof z.ZodError) {
    return { status: 400, code: 'invalid_input', message: `${describe(error.issues[0]!)} See /openapi.json.` };
  }
  const { status = 500, limit, message } = error as ExpressError;
  if (status === 413) {
    const problem = `The body is over the limit of ${limit?.toLocaleString('en')} bytes.`;
    return { status, code: 'too_large', message: `${problem} Send fewer texts in each request.` };
  }
  if (status < 500) {
    return { status, code: 'invalid_input', message: `The request cannot be read: ${message}. Send JSON in UTF-8.` };
  }
  return { status: 500, code: 'internal', message: 'The server failed. Its log has the details.' };
}
