import type { Booking } from '@bolchal/railway';
import { Message } from '../../understanding/message';
import { findPerson } from '../reading/party';
import { Question, unlessNotOffered, type Turn } from '../turn';
import { findNamed, needPnr, showRefunds, showTicket, travellerText } from './tickets';

/** The places that are to go: those of the travellers who are named, less any who are to stay, or else all. */
function findLeaving({ text, slots, given, world }: Turn, { places }: Booking): number[] {
  const staying = places.flatMap(({ standing, traveller }, at) =>
    standing === 'cancelled' ? [] : { ...traveller, at },
  );
  const all = staying.map(({ at }) => at);
  const message = new Message(text);
  const { words } = message;
  const named = words.flatMap((word, at) => {
    const person = findPerson(staying, `${word.key} ${words[at + 1]?.key}`) ?? findPerson(staying, word.key);
    return person ? { place: person.at, at } : [];
  });
  const { spared, everybody } = world.config.vocabulary;
  const isSpared = ({ at }: { at: number }): boolean =>
    spared.before.before(words, at) || [1, 2].some((gap) => spared.after.from(words, at + gap));
  const leaving = named.filter((each) => !isSpared(each)).map(({ place }) => place);
  if (leaving.length) return all.filter((at) => leaving.includes(at));
  if (named.length) return all.filter((at) => !named.some(({ place }) => place === at));
  const earlier = given.has('pnr') || everybody.within(words) ? [] : all.filter((at) => slots.places?.includes(at));
  return earlier.length ? earlier : all;
}

export async function cancel(turn: Turn): Promise<void> {
  const { wording, slots, world } = turn;
  const { railway } = world;
  const own = await needPnr(turn);
  turn.noteSandbox('note.sandbox_pnr');
  const whole = await railway.refund(own);
  const booking = await railway.booking(own);
  const staying = booking.places.filter(({ standing }) => standing !== 'cancelled');
  const places = (slots.places = findLeaving(turn, booking));
  const names = (from: Booking['places']): string =>
    from.map(({ traveller }) => travellerText(wording, { ...traveller!, berthPreference: undefined })).join(', ');
  showTicket(turn, booking);
  if (
    !places.length ||
    (turn.given.has('passengers') && Number(slots.passengers) < places.length && places.length === staying.length)
  ) {
    throw new Question('places', [], 'ask.who_cancels', { names: names(staying) });
  }

  const isWhole = places.length === staying.length;
  const { refund } = isWhole ? whole : await railway.refundTravellers({ ...own, places });
  const charge = (booking.total / booking.places.length) * places.length - refund;
  const who = names(places.map((at) => booking.places[at]!));
  const text = wording.text(isWhole ? 'summary.refund' : 'summary.refund_some', {
    refund,
    charge,
    count: places.length,
    names: who,
  });
  turn.reply.show({ kind: 'refund', text, refund, charge, isPaid: false });
  const input = { pnr: own.pnr, refund, ...(!isWhole && { places }) };
  turn.ending = { type: 'propose', request: { operation: isWhole ? 'cancel' : 'cancelTravellers', input, charge } };
}

const REFUNDS_SHOWN = 3;

export async function showRefund(turn: Turn): Promise<void> {
  const { railway, passenger } = turn.world;
  const { pnr } = turn.slots;
  const all = pnr
    ? [await railway.booking({ pnr, passenger })]
    : await unlessNotOffered(railway.cancelledBookings({ passenger }), []);
  const named = pnr ? undefined : findNamed(turn, all);
  const bookings = (named?.length ? named : all).filter(({ refunds }) => refunds?.length);
  turn.noteSandbox('note.sandbox_pnr');
  if (!all.length) throw new Question('pnr', [], 'ask.cancelled_pnr');
  if (!bookings.length) turn.say('no_refund_known', { pnr: all[0]!.pnr });
  for (const booking of bookings.slice(0, REFUNDS_SHOWN)) showRefunds(turn, booking);
  if (bookings.length > REFUNDS_SHOWN) turn.say('ask.cancelled_pnr');
}
