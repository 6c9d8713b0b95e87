type Options = { readonly body?: string | FormData; readonly key?: string; readonly signal?: AbortSignal };

/** Calls the server. An error has the server's message, and its code as the `cause`. */
export async function request(method: string, path: string, { body, key, signal }: Options = {}): Promise<Response> {
  const headers = {
    ...(typeof body === 'string' && { 'Content-Type': 'application/json' }),
    ...(key && { Authorization: `Bearer ${key}` }),
  };
  const response = await fetch(path, { method, headers, body, signal }).catch(() => {
    throw new Error('The server cannot be reached. Check that it is still running.');
  });
  if (response.ok) return response;
  const { error } = await response.json();
  throw new Error(error.message, { cause: error.code });
}

export const call = async <Result>(...args: Parameters<typeof request>): Promise<Result> =>
  (await request(...args)).json();
