import { BolchalError } from '@bolchal/text';
import { DAY_ORDERS, isInDigits, provenOrder, readDay, type DayOrder } from './cells';

type Span = { first: string; last: string };

const length = ({ first, last }: Span): number => Date.parse(last) - Date.parse(first);
const inWords = (order: DayOrder): string => order.replace('-', ' ');

/** Learns from all of a file's dates whether 01/02 is in February or in January. */
export class DayOrderSurvey {
  /** For each order, the first row that can be read no other way. */
  private readonly proofs = new Map<DayOrder, string>();
  private readonly spans = new Map<DayOrder, Span>();

  add(cell: string, place: string): void {
    if (!isInDigits(cell)) return;
    const proven = provenOrder(cell);
    if (proven && !this.proofs.has(proven)) this.proofs.set(proven, place);
    for (const order of DAY_ORDERS) {
      const day = readDay(cell, order);
      if (!day) continue;
      const { first = day, last = day } = this.spans.get(order) ?? {};
      this.spans.set(order, { first: day < first ? day : first, last: day > last ? day : last });
    }
  }

  /** The order, with a note for the user. A file with no dates in digits needs neither. */
  settle(given?: DayOrder): { order?: DayOrder; note?: string } {
    if (this.proofs.size > 1) {
      const [dayFirst, monthFirst] = DAY_ORDERS.map((order) => this.proofs.get(order));
      const problem = `Row ${dayFirst} has the day first, and row ${monthFirst} the month.`;
      throw new BolchalError('invalid_input', `${problem} Write all dates one way, or give --date-column none.`);
    }
    for (const [order, place] of this.proofs) {
      if (!given || given === order) return { order, note: `Dates: ${inWords(order)}, as row ${place} shows.` };
      const problem = `The date of row ${place} can only be ${inWords(order)}. Correct it, or change --date-order.`;
      throw new BolchalError('invalid_input', problem);
    }
    const [dayFirst, monthFirst] = DAY_ORDERS.map((order) => this.spans.get(order));
    if (!dayFirst || !monthFirst) return { order: given };
    if (given) return { order: given, note: `Dates: ${inWords(given)}.` };
    // Neighbouring days are likelier than one day of each month. Otherwise, India writes the day first.
    const order = length(monthFirst) < length(dayFirst) / 2 ? 'month-first' : 'day-first';
    const { first, last } = this.spans.get(order)!;
    const other = DAY_ORDERS.find((each) => each !== order);
    const taken = `Dates: they fit both orders, and were read ${inWords(order)}, as ${first} to ${last}.`;
    return { order, note: `${taken} For the other, give --date-order ${other}.` };
  }
}
