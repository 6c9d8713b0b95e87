import { weekdayOf } from '../clock';

/** The days on which a train starts. `exceptions` adds and removes single dates. */
export type Calendar = {
  readonly weekdays: number[];
  readonly from?: string;
  readonly until?: string;
  readonly exceptions?: Record<string, boolean>;
};

export function startsOn(date: string, { weekdays, from = date, until = date, exceptions }: Calendar): boolean {
  return exceptions?.[date] ?? (from <= date && date <= until && weekdays.includes(weekdayOf(date)));
}
