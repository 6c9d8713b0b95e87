import { createHash } from 'node:crypto';
import { BolchalError } from '@bolchal/text';
import type { Request } from 'express';
import { z } from 'zod';
import type { Route } from './route';
import type { Key, ServerSettings } from './settings';

/** The owner of what is stored with `BOLCHAL_API_KEY`, or on loopback with no key. */
export const OPERATOR = 'operator';
const STAFF = 'staff';
const LEAST_KEY_LENGTH = 16;

export const keysSchema = (services: readonly string[]): z.ZodType<Key[]> =>
  z
    .array(
      z.strictObject({
        name: z.string().regex(/^[\w.@-]{1,64}$/, 'Give a name of letters, digits and . @ _ -'),
        key: z
          .string()
          .regex(
            new RegExp(`^[!-~]{${LEAST_KEY_LENGTH},}$`),
            `Give ${LEAST_KEY_LENGTH} or more ASCII characters, with no space`,
          ),
        scopes: z.array(z.enum([...services, STAFF])).min(1),
        perMinute: z.int().positive().optional(),
      }),
    )
    .min(1);

/** `key` is absent for the public, and on keyless loopback. */
export type Caller = { readonly key?: Key; readonly owner?: string; may(scope: string): boolean };

/** Bhashini and AI4Bharat clients send the key bare; others send it after `Bearer`. */
export const readBearerKey = ({ headers }: Request): string | undefined =>
  headers.authorization?.replace(/^Bearer +/i, '');

// Keys are looked up by their digests, so the time that takes says nothing of them.
const digest = (key: string): string => createHash('sha256').update(key).digest('base64');
const opens = ({ scopes }: Key, scope: string): boolean => scopes?.includes(scope) ?? scope !== STAFF;

export class Keys {
  /** Whether the services need no key. */
  readonly areOpen: boolean;
  private readonly hasStaff: boolean;
  private readonly byDigest: ReadonlyMap<string, Key>;

  constructor({ apiKey, staffKey, keys = [] }: ServerSettings) {
    const all: Key[] = [
      ...(apiKey ? [{ name: OPERATOR, key: apiKey }] : []),
      ...(staffKey ? [{ name: STAFF, key: staffKey, scopes: [STAFF] }] : []),
      ...keys,
    ];
    this.byDigest = new Map(all.map((each) => [digest(each.key), each]));
    if (this.byDigest.size < all.length) {
      const twice =
        staffKey && staffKey === apiKey ? 'BOLCHAL_STAFF_KEY equals BOLCHAL_API_KEY' : 'Two keys are the same';
      throw new BolchalError('invalid_input', `${twice}. Give each its own.`);
    }
    this.areOpen = all.every(({ scopes }) => scopes?.every((scope) => scope === STAFF));
    this.hasStaff = all.some((each) => opens(each, STAFF));
  }

  /** Says who is calling, or refuses them. A route without a `scope` takes any service's key. */
  admit(request: Request, route: Route, scope?: string): Caller {
    const given = [readBearerKey(request), route.findKey?.(request)];
    const key = given
      .map((each) => (typeof each === 'string' ? this.byDigest.get(digest(each)) : undefined))
      .find(Boolean);
    const refuse = (problem: string): never => {
      throw new BolchalError('unauthorized', problem);
    };
    if (route.access === 'staff') {
      if (!this.hasStaff) refuse('The staff desk is off. Set BOLCHAL_STAFF_KEY, and start again.');
      if (!key || !opens(key, STAFF)) refuse('The staff key is missing or wrong. Send "Authorization: Bearer KEY".');
      return { key, owner: key!.name, may: (other) => opens(key!, other) };
    }
    if (this.areOpen) return { owner: OPERATOR, may: () => true };
    const isForServices = key && (key.scopes?.some((each) => each !== STAFF) ?? true);
    if (isForServices && (!scope || opens(key, scope)))
      return { key, owner: key.name, may: (other) => opens(key, other) };
    if (route.access === 'public') return { may: () => false };
    if (isForServices) throw outOfScope(scope!);
    return refuse('The API key is missing or wrong. Send "Authorization: Bearer KEY".');
  }
}

export const outOfScope = (scope: string): BolchalError =>
  new BolchalError('forbidden', `This key lacks the scope "${scope}". Add it in the keys' file, or use another key.`);
