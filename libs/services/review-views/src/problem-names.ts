/** The built-in types of problem, as a report names them. */
export const PROBLEM_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    payment_failed: 'Failed payments',
    refund: 'Late or refused refunds',
    extra_charges: 'Fees and extra charges',
    price: 'High prices',
    offer: 'Disappointing offers',
    credit: 'Loans and credit limits',
    fraud: 'Feeling cheated',
    login: 'Sign-in trouble',
    account_blocked: 'Blocked accounts',
    verification: 'KYC and verification',
    crash: 'App crashes or will not open',
    slow: 'Slow or hanging app',
    bug: 'Broken features',
    usability: 'Confusing design or unwelcome changes',
    ads: 'Ads and unwanted calls',
    privacy: 'Privacy worries',
    late: 'Delays',
    not_delivered: 'Never delivered',
    cancelled: 'Cancellations',
    wrong_item: 'Wrong or missing items',
    damaged: 'Damaged or spoilt goods',
    quality: 'Poor quality',
    return: 'Returns and exchanges',
    unavailable: 'Out of stock or not available',
    support: 'Unhelpful support',
    staff: 'Staff behaviour',
    request: 'Requests',
  }),
);

/** A team's own type is called as they named it. */
export const problemName = (type: string): string => PROBLEM_NAMES.get(type) ?? type;
