import { BolchalError, INDIA_OFFSET_MS } from '@bolchal/text';
import { z } from 'zod';

const isoMoment = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);

function milliseconds(now: Date | string): number {
  if (typeof now !== 'string') return Number(now);
  if (!isoMoment.safeParse(now).success) return NaN;
  if (/T.*(?:Z|[+-]\d\d:\d\d)$/.test(now)) return Date.parse(now);
  return Date.parse(now.includes('T') ? `${now}Z` : now) - INDIA_OFFSET_MS;
}

/** An ISO 8601 time with no offset is India's. */
export function readMoment(now: Date | string): Date {
  const moment = new Date(milliseconds(now));
  if (!Number.isNaN(moment.getTime())) return moment;
  throw new BolchalError('invalid_input', `"${now}" is not an ISO 8601 time. Write it as 2026-03-10T09:00:00+05:30.`);
}
