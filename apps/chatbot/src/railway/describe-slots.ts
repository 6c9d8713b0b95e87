import { DAY_MINUTES } from '@bolchal/railway';
import { timeOfDay, type Wording } from '../dialogue/wording';
import type { Window, WorkingSlots } from './slots';

export function describeWindow(wording: Wording, { side, from, to }: Window): string {
  const bound = from === 0 ? 'before' : to === DAY_MINUTES ? 'after' : 'between';
  return wording.text('line.window', { side, bound, from: timeOfDay(from), to: timeOfDay(to) });
}

/** Those of the named slots that have a value, in words that a passenger can check. */
export function describeSlots(
  { slots: all, wording }: { slots: WorkingSlots; wording: Wording },
  names: readonly string[],
): string {
  const slots: WorkingSlots = Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)));
  const { origin, destination, station, date, pnr, window, passengers, travellers, quota, seat } = slots;
  return [
    origin && wording.text('line.from', { station: wording.station(origin) }),
    destination && wording.text('line.to', { station: wording.station(destination) }),
    station && wording.station(station),
    pnr && `PNR ${pnr}`,
    slots.train,
    date && wording.date(date),
    window && describeWindow(wording, window),
    slots.class,
    quota === 'tatkal' && wording.text('button.tatkal_booking'),
    slots.coach,
    seat && wording.text('line.seat', { seat }),
    travellers?.map(({ name }) => name).join(', ') ||
      (passengers && wording.text('line.passengers', { count: Number(passengers) })),
  ]
    .filter(Boolean)
    .join(' · ');
}
