type Options = { readonly body?: string | FormData; readonly key?: string; readonly signal?: AbortSignal };

/** Calls the server. An error has the server's message, and its code as the `cause`. */
export async function call<Result>(method: string, path: string, { body, key, signal }: Options = {}): Promise<Result> {
  const headers = {
    ...(typeof body === 'string' && { 'Content-Type': 'application/json' }),
    ...(key && { Authorization: `Bearer ${key}` }),
  };
  const response = await fetch(path, { method, headers, body, signal }).catch(() => {
    throw new Error('The server cannot be reached. Check that it is still running.');
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error.message, { cause: reply.error.code });
  return reply;
}
