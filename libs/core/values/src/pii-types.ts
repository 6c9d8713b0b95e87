import type { Range } from '@bolchal/text';

export const PII_TYPES = ['phone', 'email', 'aadhaar', 'pan', 'upi', 'card', 'account'] as const;
export type PiiType = (typeof PII_TYPES)[number];

export type PiiRange = Range & { readonly type: PiiType };
