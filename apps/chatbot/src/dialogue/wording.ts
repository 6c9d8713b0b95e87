import { LOCALES, type Form } from '@bolchal/dialogue';
import { DAY_MINUTES, timeOn, wholeDays } from '@bolchal/railway';
import type { Stations } from '../railway/stations';
import type { Replies } from './replies';

export type Values = Record<string, string | number>;

const A_MONDAY = '2024-01-01';

/** Minutes after a midnight, as `08:35`. */
export const timeOfDay = (minutes: number): string => timeOn(A_MONDAY, minutes).slice(11);

function formats(options: Intl.DateTimeFormatOptions): Record<string, Intl.DateTimeFormat> {
  const locales = Object.values(LOCALES);
  return Object.fromEntries(
    locales.map((each) => [each, new Intl.DateTimeFormat(each, { ...options, timeZone: 'UTC' })]),
  );
}
const DATES = formats({ weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' });
const WEEKDAYS = formats({ weekday: 'short' });

/** Puts things into one form of the language. */
export class Wording {
  constructor(
    readonly form: Form,
    private readonly replies: Replies,
    private readonly stations: Stations,
  ) {}

  text(reply: string, values?: Values): string {
    return this.replies[reply]![this.form].format(values) as string;
  }

  /** Nothing, if there is no such reply. */
  optional(reply: string): string | undefined {
    return Object.hasOwn(this.replies, reply) ? this.text(reply) : undefined;
  }

  private get isDevanagari(): boolean {
    return this.form === 'hindi' || this.form === 'marathi';
  }

  station(code: string): string {
    return this.stations.displayName(code, this.isDevanagari);
  }

  route({ origin, destination }: { origin: string; destination: string }): { origin: string; destination: string } {
    return { origin: this.station(origin), destination: this.station(destination) };
  }

  name({ name, hindiName }: { name: string; hindiName?: string }): string {
    return (this.isDevanagari && hindiName) || name;
  }

  train(train: { number: string; name: string; hindiName?: string }): string {
    return `${train.number} ${this.name(train)}`;
  }

  date(date: string): string {
    return DATES[LOCALES[this.form]]!.format(new Date(date.slice(0, 10)));
  }

  /** A local time such as `2026-03-11T17:05`. */
  moment(time: string): string {
    return `${this.date(time)} ${time.slice(11)}`;
  }

  /** Minutes after a midnight, as `08:35 (+1)`. */
  clock(minutes: number): string {
    const days = wholeDays(minutes);
    return timeOfDay(minutes) + (days ? ` (+${days})` : '');
  }

  duration(minutes: number): string {
    return this.text('line.duration', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  }

  /** Marks times that the timetable does not give, and that were worked out from those around them. */
  times(written: string, estimated?: boolean): string {
    return estimated ? this.text('line.estimated', { times: written }) : written;
  }

  weekdays(weekdays: readonly number[]): string {
    if (weekdays.length === 7) return this.text('days.daily');
    const weekdayName = (day: number): string =>
      WEEKDAYS[LOCALES[this.form]]!.format(new Date(`${timeOn(A_MONDAY, (day - 1) * DAY_MINUTES)}Z`));
    return weekdays.map(weekdayName).join(', ') || this.text('days.some');
  }
}
