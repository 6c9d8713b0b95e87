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
  // A proxy in front may answer with a page of its own.
  const { error } = await response
    .json()
    .catch(() => ({ error: { message: `The server answered ${response.status}.` } }));
  throw new Error(error.message, { cause: error.code });
}

export const call = async <Result>(...args: Parameters<typeof request>): Promise<Result> =>
  (await request(...args)).json();

/** Saves a reply as a file. A link could not carry the key. */
export async function download(reply: Promise<Response>, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await reply).blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
