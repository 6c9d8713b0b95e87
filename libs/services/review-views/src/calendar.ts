export type Period = { from: string; to: string };

const DAY = 86_400_000;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export const daysBetween = (first: string, last: string): number => (Date.parse(last) - Date.parse(first)) / DAY;

/** From Monday to Sunday. */
function weekAround(day: string): Period {
  const from = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  return { from, to: addDays(from, 6) };
}

function monthAround(day: string): Period {
  const from = `${day.slice(0, 7)}-01`;
  return { from, to: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) };
}

const yearAround = (day: string): Period => ({ from: `${day.slice(0, 4)}-01-01`, to: `${day.slice(0, 4)}-12-31` });

/** The days, weeks, months or years from `first` to `last`: the finest of which a chart can show all. */
export function periodsOver(first: string, last: string): Period[] {
  const days = daysBetween(first, last);
  const periodAround =
    days <= 45
      ? (day: string) => ({ from: day, to: day })
      : days <= 370
        ? weekAround
        : days <= 2200
          ? monthAround
          : yearAround;
  const periods = [periodAround(first)];
  while (periods.at(-1)!.to < last) periods.push(periodAround(addDays(periods.at(-1)!.to, 1)));
  return periods;
}
