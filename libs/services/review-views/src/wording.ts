const DAYS = new Intl.DateTimeFormat('en-IN', { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });

export const count = (number: number): string => number.toLocaleString('en-IN');
export const percent = (share: number): string => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;
export const days = (from: string, to = from): string => DAYS.formatRange(new Date(from), new Date(to));
