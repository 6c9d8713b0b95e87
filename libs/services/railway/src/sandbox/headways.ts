/** A trip leaves at `start` and again after each `interval`, but not at `end`. All are in seconds. */
export type Headway = { readonly start: number; readonly end: number; readonly interval: number };

export const countDepartures = ({ start, end, interval }: Headway): number => Math.ceil((end - start) / interval);

/** The minutes from a trip's first departure of the day to each of them. A trip without headways leaves once. */
export function repeatShifts(headways: readonly Headway[]): number[] {
  const minutes = headways.flatMap((headway) =>
    Array.from({ length: countDepartures(headway) }, (_, index) =>
      Math.floor((headway.start + index * headway.interval) / 60),
    ),
  );
  const departures = [...new Set(minutes)].sort((left, right) => left - right);
  return departures.length ? departures.map((departure) => departure - departures[0]!) : [0];
}
