import type { Range } from '@bolchal/text';

export const PII_TYPES = ['phone', 'email', 'aadhaar', 'pan', 'upi', 'card', 'account'] as const;
export type PiiType = (typeof PII_TYPES)[number];

export type PiiRange = Range & { readonly type: PiiType };

/** What opens an account or proves an identity. No service stores these or sends them on. */
export const SECRET_TYPES: readonly PiiType[] = ['aadhaar', 'pan', 'card', 'account'];
