import type { Quota, TravelClass } from '../model';
import type { Rules } from './rules';

type Ticket = { readonly train: string; readonly class: TravelClass; readonly quota: Quota };

/** Reads a broken line at `x`, going on straight past its last corner. */
function interpolate(x: number, xs: readonly number[], ys: readonly number[]): number {
  const next = xs.findIndex((corner, index) => index > 0 && corner >= x);
  const right = next < 0 ? xs.length - 1 : next;
  const slope = (ys[right]! - ys[right - 1]!) / (xs[right]! - xs[right - 1]!);
  return ys[right]! - slope * (xs[right]! - x);
}

/** One passenger's fare, rounded up to five rupees. */
export function passengerFare(ticket: Ticket, kilometres: number, rules: Rules): number {
  const { fares, risePerKilometre, tatkal } = rules;
  const isAc = rules.acClasses.includes(ticket.class);
  const rise = kilometres * (isAc ? risePerKilometre.ac : risePerKilometre.other);
  const base = interpolate(kilometres, fares.kilometres, fares.base[ticket.class]) + rise;
  const isSuperfast = fares.superfastPrefixes.some((prefix) => ticket.train.startsWith(prefix));
  const charge = ticket.quota === 'tatkal' ? tatkal.charges[ticket.class] : undefined;
  const beforeTax =
    base +
    fares.reservation[ticket.class] +
    (isSuperfast ? fares.superfast[ticket.class] : 0) +
    (charge ? Math.min(Math.max(base * charge.share, charge.least), charge.most) : 0);
  return Math.ceil(Math.round(beforeTax * (isAc ? 1 + fares.acTax : 1)) / 5) * 5;
}

type Cancelled = Omit<Ticket, 'train'> & { readonly fare: number; readonly confirmed: boolean };

/** One passenger's refund. */
export function passengerRefund(ticket: Cancelled, hoursLeft: number, { cancelling }: Rules): number {
  const { fare } = ticket;
  if (!ticket.confirmed) return Math.max(0, Math.floor(fare - cancelling.unconfirmed));
  if (ticket.quota === 'tatkal') return 0;
  const late = cancelling.late.filter(({ withinHours }) => hoursLeft < withinHours).map(({ share }) => share * fare);
  return Math.max(0, Math.floor(fare - Math.max(cancelling.flat[ticket.class], ...late)));
}
