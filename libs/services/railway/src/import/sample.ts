import { readSettings } from '@bolchal/tables';
import { z } from 'zod';
import { parseMinutes } from '../clock';
import { CLASSES, stationCode, travelClass, trainNumber, type TravelClass } from '../model';
import type { Coach } from '../sandbox/timetable';
import type { Profile, Timetable } from './save';

const COACH_PREFIXES = { '1A': 'H', EC: 'E', '2A': 'A', '3A': 'B', '3E': 'M', CC: 'C', SL: 'S', '2S': 'D' };
const HALT_MINUTES = 5;

const time = z.string().transform(parseMinutes).pipe(z.int('Write a time as 17:05, and as 32:30 on the next day'));
const sample = z.record(
  trainNumber,
  z.strictObject({
    name: z.string(),
    hindiName: z.string().optional(),
    weekdays: z.array(z.int().min(1).max(7)).default([1, 2, 3, 4, 5, 6, 7]),
    coaches: z.partialRecord(travelClass, z.int().positive()),
    stops: z.array(z.tuple([stationCode, time, z.int()])).min(2),
  }),
);

/** Coaches named by the railway's convention, such as B1 and B2 for two of 3A. */
export function usualCoaches(counts: Partial<Record<TravelClass, number>>): Coach[] {
  return CLASSES.flatMap((name) =>
    Array.from({ length: counts[name] ?? 0 }, (_, index) => ({
      name: `${COACH_PREFIXES[name]}${index + 1}`,
      classes: [name],
    })),
  );
}

export async function readSample(path: string): Promise<Timetable & { profiles: Profile[] }> {
  const trains = Object.entries(await readSettings(path, sample));
  return {
    stations: new Map(),
    trips: trains.map(([train, { name, weekdays, stops }]) => ({
      train,
      id: train,
      name,
      calendar: { weekdays },
      headways: [],
      stops: stops.map(([station, arrival, km], index) => {
        const halt = index === 0 || index === stops.length - 1 ? 0 : HALT_MINUTES;
        const place = { position: index + 1, stop_id: station, station, platform: null, km };
        return { ...place, arrival, departure: arrival + halt, estimated: 0, boarding: 1, alighting: 1 };
      }),
    })),
    profiles: trains.map(([train, { hindiName, coaches }]) => ({
      train,
      hindiName,
      coaches: usualCoaches(coaches),
      platforms: {},
    })),
  };
}
