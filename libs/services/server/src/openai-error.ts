import type { Failure } from '@bolchal/operations';

const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  429: 'rate_limit_error',
  500: 'server_error',
};

export function openAiError({ status, code, message }: Failure): unknown {
  return { error: { message, type: ERROR_TYPES[status] ?? 'invalid_request_error', param: null, code } };
}
