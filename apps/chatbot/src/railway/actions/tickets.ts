import { Refusal, type Booking, type Traveller } from '@bolchal/railway';
import type { Wording } from '../../dialogue/wording';
import { namedBookings } from '../named-bookings';
import { Question, toButton, type Choice, type Turn } from '../turn';

export function travellerText(wording: Wording, { name, age, gender, berthPreference: berth }: Traveller): string {
  return `${name} (${[age, gender].join(' ').trim()}${berth ? `, ${wording.text('line.berth', { berth })}` : ''})`;
}

const bookingChoice = ({ wording }: Turn, { pnr, origin, destination, date }: Booking): Choice => ({
  title: `${pnr} · ${origin} → ${destination} · ${wording.date(date)}`,
  slots: { pnr },
});

function whichBooking(turn: Turn, bookings: readonly Booking[], question: string): Question {
  const choices = bookings.map((booking) => bookingChoice(turn, booking));
  return new Question('pnr', choices, bookings.length > 1 ? 'ask.which_booking' : question);
}

/** Those of the bookings that this message names by route, day, train, class or traveller; nothing if it names none. */
export function findNamed({ slots, given, text, world }: Turn, bookings: readonly Booking[]): Booking[] | undefined {
  const said = Object.fromEntries(Object.entries(slots).filter(([slot]) => given.has(slot)));
  return bookings.length ? namedBookings(bookings, said, text, world.directory) : undefined;
}

/** The PNR that the passenger means, with whose it is. Of several bookings, the latest is never assumed. */
export async function needPnr(turn: Turn, question = 'ask.pnr'): Promise<{ pnr: string; passenger: string }> {
  const { slots, given, frame } = turn;
  const { railway, passenger } = turn.world;
  const { pnr } = slots;
  const take = (taken: string) => ({ pnr: (slots.pnr = slots.chosenPnr = taken), passenger });
  if (pnr && given.has('pnr')) return take(pnr);

  const bookings = await railway.bookings({ passenger });
  const named = findNamed(turn, bookings);
  // Once a ticket has been proposed, a stray word may keep it or raise the question, but not swap it.
  if (frame.proposal && pnr && (!named || named.some((booking) => booking.pnr === pnr))) return take(pnr);
  if (named?.length === 1 && !frame.proposal) {
    turn.passOver('pnr');
    return take(named[0]!.pnr);
  }
  if (pnr && !named && slots.chosenPnr === pnr) return take(pnr);
  // Once the question has been put, or a PNR has been mistyped, the only booking may not be the one that is meant.
  const mayAssume = !named && (!frame.hasRun || given.has('own')) && !/\d{5}/.test(turn.text);
  const only = bookings.length > 1 ? undefined : (bookings[0]?.pnr ?? pnr);
  if (mayAssume && only) return take(only);
  turn.passOver('pnr');
  turn.forget('chosenPnr');
  if (named?.length === 0) turn.say('no_such_booking');
  throw whichBooking(turn, named && named.length > 1 ? named : bookings, question);
}

export function showTicket(turn: Turn, booking: Booking, choice?: Choice): void {
  const { wording } = turn;
  const { pnr, train, total, cancelled } = booking;
  const facts = { pnr, train, class: booking.class, total, departure: wording.moment(booking.departure) };
  const places = booking.places.map(
    ({ traveller, standing, position = 0, coach = 'none', berth = 0, berthType }, at) => {
      const who = traveller
        ? travellerText(wording, { ...traveller, berthPreference: undefined })
        : wording.text('line.passenger', { number: at + 1 });
      if (standing === 'cancelled') return wording.text('line.cancelled_place', { who });
      const type = berthType ? ` (${wording.text('line.berth', { berth: berthType })})` : '';
      return wording.text('line.place', { who, standing, position, coach, berth }) + type;
    },
  );
  const lines = cancelled ? [wording.text('booking.cancelled')] : places;
  const route = wording.route(booking);
  const text = [wording.text('booking', { ...facts, ...route }), ...lines].join('\n');
  turn.reply.show({
    kind: 'ticket',
    text,
    ...facts,
    ...route,
    cancelled,
    places: lines,
    payload: choice && toButton(choice).payload,
  });
}

/** What has been paid back for a booking, if anything has. */
export function showRefunds({ reply, wording }: Turn, { pnr, total, places, refunds = [] }: Booking): void {
  for (const { amount: refund, places: left, at } of refunds) {
    const charge = (total / places.length) * left.length - refund;
    const text = wording.text('refunded', { pnr, refund, charge, date: at ? wording.date(at) : 'none' });
    reply.show({ kind: 'refund', text, refund, charge, isPaid: true });
  }
}

export async function showBooking(turn: Turn): Promise<void> {
  const own = await needPnr(turn);
  turn.noteSandbox('note.sandbox_pnr');
  const booking = await turn.world.railway.booking(own);
  showTicket(turn, booking);
  showRefunds(turn, booking);
  turn.slots.train = booking.train;
}

export async function listBookings(turn: Turn): Promise<void> {
  if (turn.given.has('pnr')) return showBooking(turn);
  const { railway, passenger } = turn.world;
  const all = await railway.bookings({ passenger });
  const named = findNamed(turn, all);
  const bookings = named?.length ? named : all;
  turn.noteSandbox('note.sandbox_pnr');
  turn.say('bookings', { count: bookings.length });
  const choices = bookings.map((booking) => bookingChoice(turn, booking));
  for (const [at, booking] of bookings.entries()) showTicket(turn, booking, choices[at]);
  turn.ending = { type: 'done', slot: 'pnr', choices: choices.map(({ slots }) => slots) };
}

/** The booking that a question about a train is about, if it is about one. */
export async function findTicket(turn: Turn): Promise<Booking | undefined> {
  const { slots, given, world } = turn;
  const { railway, passenger } = world;
  if (given.has('pnr') && !given.has('train')) return railway.booking(await needPnr(turn));
  const isOwn = given.has('own') || (!slots.train && !slots.origin);
  const bookings = isOwn || slots.pnr ? await railway.bookings({ passenger }) : [];
  const onTrain = bookings.filter(({ train }) => train === slots.train);
  if (given.has('train') || (!isOwn && slots.train)) {
    return (
      onTrain.find(({ pnr }) => pnr === slots.pnr && (!given.has('train') || given.has('own'))) ??
      (given.has('own') ? onTrain[0] : undefined)
    );
  }
  if (!isOwn || (!bookings.length && !(slots.pnr && slots.chosenPnr === slots.pnr))) return undefined;
  return railway.booking(await needPnr(turn)).catch((error: unknown) => {
    if (error instanceof Refusal && error.reason === 'unknown_pnr') return undefined;
    throw error;
  });
}
