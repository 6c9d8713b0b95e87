import { addDays, weekday } from '../clock';

/** The days on which a train starts. `exceptions` adds and removes single dates. */
export type Calendar = {
  readonly weekdays: number[];
  readonly from?: string;
  readonly until?: string;
  readonly exceptions?: Record<string, boolean>;
};

export function startsOn(date: string, { weekdays, from = date, until = date, exceptions }: Calendar): boolean {
  return exceptions?.[date] ?? (from <= date && date <= until && weekdays.includes(weekday(date)));
}

/** The first start in the `days` days that begin with `first`. */
export function nextStart(calendar: Calendar, first: string, days: number): string | undefined {
  for (let day = 0; day < days; day++) {
    const date = day ? addDays(first, day) : first;
    if (startsOn(date, calendar)) return date;
  }
  return undefined;
}

const addedDates = ({ exceptions = {} }: Calendar): string[] =>
  Object.keys(exceptions).filter((date) => exceptions[date]);

/** A calendar of single dates has the weekdays of those that are still to come. */
export function usualWeekdays(calendar: Calendar, today: string): number[] {
  if (calendar.weekdays.length) return calendar.weekdays;
  return addedDates(calendar).flatMap((date) => (date >= today ? weekday(date) : []));
}

/** The first start, if that is after `today`. */
export function futureStart(calendar: Calendar, today: string): string | undefined {
  const { weekdays, from = today } = calendar;
  const [first] = [...(weekdays.length ? [from] : []), ...addedDates(calendar)].sort();
  return first && first > today ? (nextStart(calendar, first, 7) ?? first) : undefined;
}
