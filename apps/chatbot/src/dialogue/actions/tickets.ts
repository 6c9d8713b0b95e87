import type { Booking, Traveller } from '@bolchal/railway';
import { choice, Question, type Turn } from '../turn';
import { propose } from './propose';

export const travellerText = ({ name, age, gender }: Traveller): string =>
  `${name} (${[age, gender].join(' ').trim()})`;

/** The conversation's PNR, with whose it is. To ask for one, the passenger's own bookings are offered. */
export async function needPnr(turn: Turn): Promise<{ pnr: string; passenger: string }> {
  const { railway, passenger } = turn.world;
  const { pnr } = turn.state.slots;
  // After a mistyped PNR, an older one is not what they mean.
  if (pnr && !turn.heard.message.mistakes.has('bad_pnr')) return { pnr, passenger };
  const buttons = (await railway.bookings({ passenger })).map((booking) =>
    choice(`${booking.pnr} · ${booking.origin} → ${booking.destination} · ${turn.wording.date(booking.date)}`, {
      pnr: booking.pnr,
    }),
  );
  throw new Question('pnr', buttons);
}

export function sayBooking(turn: Turn, booking: Booking): void {
  const { wording } = turn;
  const { pnr, train, total } = booking;
  const departure = wording.moment(booking.departure);
  turn.say('booking', { pnr, train, ...wording.route(booking), departure, class: booking.class, total });
  if (booking.cancelled) return turn.say('booking.cancelled');
  for (const [index, { traveller, standing, position = 0, coach = 'none', berth = 0 }] of booking.places.entries()) {
    const who = traveller ? travellerText(traveller) : wording.text('line.passenger', { number: index + 1 });
    turn.say('line.place', { who, standing, position, coach, berth });
  }
}

export async function showBooking(turn: Turn): Promise<void> {
  const own = await needPnr(turn);
  turn.noteSandbox('note.sandbox_pnr');
  sayBooking(turn, await turn.world.railway.booking(own));
}

export async function cancel(turn: Turn): Promise<void> {
  const { railway } = turn.world;
  const own = await needPnr(turn);
  turn.noteSandbox('note.sandbox_pnr');
  const { refund } = await railway.refund(own);
  const booking = await railway.booking(own);
  sayBooking(turn, booking);
  turn.say('summary.refund', { refund, charge: booking.total - refund, count: booking.places.length });
  propose(turn, 'cancel', { pnr: own.pnr, refund });
}
