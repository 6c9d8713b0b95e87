import type { Range } from '@bolchal/text';

export type PiiType = 'phone' | 'email' | 'aadhaar' | 'pan' | 'upi' | 'card' | 'account';

export type PiiRange = Range & { readonly type: PiiType };
