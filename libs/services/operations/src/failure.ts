import { BolchalError, type ErrorCode } from '@bolchal/text';
import { z } from 'zod';

/** An error as a caller sees it. */
export type Failure = { status: number; code: ErrorCode | 'internal'; message: string; retryAfterSeconds?: number };

const STATUSES: Record<ErrorCode, number> = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  busy: 429,
  // Never 503, which the Hugging Face client retries at once and for ever.
  unavailable: 500,
  closed: 500,
  bad_model: 500,
  worker_failed: 500,
};

function describe({ path, message }: z.core.$ZodIssue): string {
  return `${path.length ? `"${z.core.toDotPath(path)}"` : 'The body'}: ${message}.`;
}

export function toFailure(error: unknown): Failure {
  if (error instanceof BolchalError) {
    const { code, message, retryAfterSeconds } = error;
    return { status: STATUSES[code], code, message, retryAfterSeconds };
  }
  if (error instanceof z.ZodError) {
    return { status: 400, code: 'invalid_input', message: `${describe(error.issues[0]!)} See /openapi.json.` };
  }
  const { status = 500, message } = error as Error & { status?: number };
  if (status < 500) return { status, code: 'invalid_input', message: `The request cannot be read: ${message}.` };
  return { status: 500, code: 'internal', message: 'The server failed. Its log has the details.' };
}
