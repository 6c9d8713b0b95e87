export type ErrorCode =
  | 'invalid_input'
  | 'too_large'
  | 'unauthorized'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'busy'
  | 'unavailable'
  | 'closed'
  | 'bad_model'
  | 'worker_failed';

export type ErrorDetails = ErrorOptions & { readonly retryAfterSeconds?: number };

/** The one error that Bolchal throws: a stable code, and a message that names the cause and the remedy. */
export class BolchalError extends Error {
  override readonly name = 'BolchalError';
  readonly code: ErrorCode;
  readonly retryAfterSeconds?: number;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, details);
    this.code = code;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }
}

/** Returns `value` if it is among `known`; otherwise fails with the list of valid values. */
export function oneOf<Known extends string>(kind: string, value: string, known: readonly Known[]): Known {
  const found = known.find((name) => name === value);
  if (found !== undefined) return found;
  throw new BolchalError('invalid_input', `Unknown ${kind} "${value}". Choose from: ${known.join(', ')}.`);
}

/** Turns the failure to open a file into one that a user can act on. */
export function explainFileError(path: string, cause: unknown): unknown {
  const { code, syscall } = cause as { code?: string; syscall?: string };
  if (!syscall) return cause;
  if (code === 'ENOENT') return new BolchalError('not_found', `There is no file "${path}". Check the path.`, { cause });
  const problem = code === 'EISDIR' ? 'is a folder. Give a file in it' : `cannot be read (${code}). Check its access`;
  return new BolchalError('invalid_input', `"${path}" ${problem}.`, { cause });
}
