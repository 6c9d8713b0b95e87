import { log } from '@bolchal/operations';
import { BolchalError } from '@bolchal/text';
import ky, { HTTPError, type ResponsePromise } from 'ky';
import { Webhook } from 'standardwebhooks';

export type WebhookSettings = { readonly url: string; readonly secret?: string };

const TIMEOUT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 3600;

/** When to try again, as ISO text, if the attempt after so many earlier ones fails. */
export function retryAfter(attempts: number, now: Date): string {
  const wait = Math.min(2 * TIMEOUT_SECONDS * 2 ** attempts, LONGEST_WAIT_SECONDS);
  return new Date(now.getTime() + wait * 1000).toISOString();
}

function createSigner(secret: string, setting: string): Webhook {
  try {
    return new Webhook(secret);
  } catch (cause) {
    const remedy = `Set ${setting} to whsec_ followed by the output of: openssl rand -base64 24`;
    throw new BolchalError('invalid_input', `The webhook needs a base64 secret. ${remedy}`, { cause });
  }
}

/** Gives a function that posts JSON with the signature of Standard Webhooks. `setting` names the secret. */
export function signedPoster(secret: string | undefined, setting: string, timeoutSeconds = TIMEOUT_SECONDS) {
  const signer = createSigner(secret ?? '', setting);
  return (url: string, id: string, content: unknown): ResponsePromise => {
    const body = JSON.stringify(content);
    const sentAt = new Date();
    const headers = {
      'content-type': 'application/json',
      'idempotency-key': id,
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
      'webhook-signature': signer.sign(id, sentAt, body),
    };
    const signal = AbortSignal.timeout(timeoutSeconds * 1000);
    return ky.post(url, { body, headers, redirect: 'error', timeout: false, signal });
  };
}

/** Gives a function that posts one signed event, and says whether it was taken. */
export function webhookPoster({ url, secret }: WebhookSettings, setting: string) {
  const post = signedPoster(secret, setting);
  return async (id: string, event: { type: string; timestamp: Date; data: unknown }): Promise<boolean> => {
    try {
      await post(url, id, event).text();
      return true;
    } catch (error) {
      const cause = error instanceof HTTPError ? error.response.status : (error as Error).name;
      log.warn({ id, type: event.type, cause }, 'A webhook was not taken');
      return false;
    }
  };
}
