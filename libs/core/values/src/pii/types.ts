import type { Range, Span } from '@bolchal/text';

export const PII_TYPES = [
  'phone',
  'email',
  'aadhaar',
  'pan',
  'upi',
  'card',
  'account',
  'otp',
  'pin',
  'cvv',
  'expiry',
  'password',
  'dob',
  'passport',
  'voter_id',
  'licence',
  'vehicle',
  'government_id',
  'ip',
  'name',
  'address',
] as const;
export type PiiType = (typeof PII_TYPES)[number];

export type PiiRange = Range & { readonly type: PiiType };
export type PiiSpan = Span & { type: PiiType };

/** What opens an account or proves an identity. No service stores these or sends them on. */
export const SECRET_TYPES: readonly PiiType[] = [
  'aadhaar',
  'pan',
  'card',
  'account',
  'otp',
  'pin',
  'cvv',
  'expiry',
  'password',
  'passport',
  'voter_id',
  'licence',
  'government_id',
];
