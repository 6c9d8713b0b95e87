const DAYS = new Intl.DateTimeFormat('en-IN', { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });
const MOST_TIMES = 50;

export const count = (number: number): string => number.toLocaleString('en-IN');
export const percent = (share: number): string => `${(100 * share).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
export const days = (from: string, to = from): string => DAYS.formatRange(new Date(from), new Date(to));
export const counted = (number: number, noun: string): string => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const during = (from: string, to: string): string => `${from === to ? 'on' : 'during'} ${days(from, to)}`;

/** "3.2 times as common", or "new" for what hardly occurred before. */
export function timesAsCommon(share: number, usual: number): string {
  const times = share / usual;
  return times > MOST_TIMES ? 'new' : `${Number(times.toFixed(times < 5 ? 1 : 0))} times as common`;
}
