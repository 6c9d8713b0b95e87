import type { Booking, Traveller } from '@bolchal/railway';
import { namedBookings } from '../named-bookings';
import { choice, Question, type Turn } from '../turn';
import { propose } from './propose';

export const travellerText = ({ name, age, gender }: Traveller): string =>
  `${name} (${[age, gender].join(' ').trim()})`;

function whichBooking({ wording }: Turn, bookings: readonly Booking[]): Question {
  const buttons = bookings.map(({ pnr, origin, destination, date }) =>
    choice(`${pnr} · ${origin} → ${destination} · ${wording.date(date)}`, { pnr }),
  );
  return new Question('pnr', buttons, bookings.length > 1 ? 'ask.which_booking' : 'ask.pnr');
}

/** The PNR that the passenger means, with whose it is. Of several bookings, the latest is never assumed. */
export async function needPnr(turn: Turn): Promise<{ pnr: string; passenger: string }> {
  const { state, given, heard } = turn;
  const { railway, passenger, directory } = turn.world;
  // After a mistyped PNR, an older one is not what they mean.
  const pnr = heard.message.mistakes.has('bad_pnr') ? undefined : state.slots.pnr;
  if (pnr && given.has('pnr')) return { pnr, passenger };

  const bookings = await railway.bookings({ passenger });
  const said = Object.fromEntries([...given].map((slot) => [slot, state.slots[slot]]));
  const named = bookings.length ? namedBookings(bookings, said, heard.text, directory) : undefined;
  // Once a ticket has been proposed, a stray word may keep it or raise the question, but not swap it.
  if (turn.task.showing && pnr && (!named || named.some((booking) => booking.pnr === pnr))) return { pnr, passenger };
  if (named?.length === 1 && !turn.task.showing && !heard.message.mistakes.size) {
    state.isPnrChosen = true;
    state.slots.pnr = named[0]!.pnr;
    return { pnr: state.slots.pnr, passenger };
  }
  if (pnr && !named && (state.isPnrChosen || bookings.every((booking) => booking.pnr === pnr)))
    return { pnr, passenger };
  if (named?.length === 0) turn.say('no_such_booking');
  throw whichBooking(turn, named && named.length > 1 ? named : bookings);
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
