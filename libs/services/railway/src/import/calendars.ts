import type { Calendar } from '../sandbox/calendar';
import type { FeedReader } from './feed-files';
import { ROWS, WEEKDAYS, type Row } from './rows';

const latest = (dates: (string | undefined)[]): string | undefined => dates.filter(Boolean).sort().at(-1);

/** Calendars by `service_id`, and the last day that the feed covers. */
export async function readCalendars(read: FeedReader): Promise<{ calendars: Map<string, Calendar>; until?: string }> {
  const services: Row<'service'>[] = [];
  for await (const service of read('calendar', ROWS.service)) services.push(service);
  let declaredEnd: string | undefined;
  for await (const { feed_end_date } of read('feed_info', ROWS.info)) declaredEnd = feed_end_date;
  const lastEnd = latest(services.map(({ end_date }) => end_date));
  // The feed's last day marks what was exported; only an earlier date ends a service.
  const edge = latest([lastEnd, declaredEnd]);
  const calendars = new Map<string, Calendar>(
    services.map((service) => [
      service.service_id,
      {
        weekdays: WEEKDAYS.flatMap((name, index) => (service[name] === '1' ? index + 1 : [])),
        from: service.start_date,
        until: service.end_date === edge ? undefined : service.end_date,
      },
    ]),
  );
  let lastException = '';
  for await (const { service_id, date, exception_type } of read('calendar_dates', ROWS.exception)) {
    const { exceptions = {}, ...calendar } = calendars.get(service_id) ?? { weekdays: [] };
    exceptions[date] = exception_type === '1';
    calendars.set(service_id, { ...calendar, exceptions });
    if (date > lastException) lastException = date;
  }
  return { calendars, until: declaredEnd ?? lastEnd ?? (lastException || undefined) };
}
