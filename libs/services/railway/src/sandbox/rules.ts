import { readSettings } from '@bolchal/tables';
import { z } from 'zod';
import { dish, quota, travelClass } from '../model';

const amount = z.number().nonnegative();
const share = amount.max(1);
const count = z.int().nonnegative();
const byClass = <Value extends z.ZodType>(value: Value) => z.record(travelClass, value);

const rules = z.strictObject({
  from: z.iso.date(),
  advanceDays: count,
  mostPassengers: z.record(quota, count),
  acClasses: z.array(travelClass),
  seats: z.strictObject({ perCoach: byClass(count), racPerCoach: byClass(count), waitingShare: share }),
  fares: z
    .strictObject({
      kilometres: z.array(amount).min(2),
      base: byClass(z.array(amount)),
      reservation: byClass(amount),
      superfast: byClass(amount),
      superfastPrefixes: z.array(z.string()),
      acTax: share,
    })
    .refine(
      ({ kilometres, base }) => Object.values(base).every(({ length }) => length === kilometres.length),
      'Each class needs one base fare for each of the kilometres',
    ),
  risePerKilometre: z.strictObject({ ac: amount, other: amount }),
  tatkal: z.strictObject({
    opens: z.strictObject({ ac: z.iso.time(), other: z.iso.time() }),
    seatShare: share,
    charges: z.partialRecord(travelClass, z.strictObject({ share, least: amount, most: amount })),
  }),
  cancelling: z.strictObject({
    flat: byClass(amount),
    unconfirmed: amount,
    late: z.array(z.strictObject({ withinHours: amount, share })),
  }),
  menu: z.array(dish.extend({ price: count })),
});
export type Rules = z.infer<typeof rules>;

/** The first entry is whole, and each later one holds only the sections that change on its date. */
const history = z.tuple([rules], rules.partial().required({ from: true }));

/** Gives the rules that hold on a date. */
export async function readRules(path: string): Promise<(date: string) => Rules> {
  const [first, ...changes] = await readSettings(path, history);
  changes.sort((left, right) => left.from.localeCompare(right.from));
  return (date) => Object.assign({}, first, ...changes.filter(({ from }) => from <= date));
}
