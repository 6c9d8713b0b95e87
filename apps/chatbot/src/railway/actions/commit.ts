import type { Input } from '@bolchal/railway';
import type { Turn } from '../turn';
import { showTicket } from './tickets';

type Change = 'book' | 'cancel' | 'cancelTravellers' | 'orderFood';

/** A request that has been shown to the passenger, and is sent just as it is once they agree. */
type Request = { [Name in Change]: { operation: Name; input: Input<Name>; charge?: number } }[Change];

async function sendBooking(turn: Turn, input: Input<'book'>): Promise<void> {
  const { slots, reply } = turn;
  const result = await turn.world.railway.book(input);
  if ('paymentUrl' in result) turn.say('pay', { url: result.paymentUrl });
  else {
    turn.say('booked');
    showTicket(turn, result.booking);
    slots.pnr = result.booking.pnr;
    reply.done.push('booked');
  }
  const { origin, destination } = slots as Required<typeof slots>;
  slots.booked = { origin, destination, travellers: input.travellers };
  turn.forget('travellers', 'passengers', 'berth', 'quota', 'window', 'rank', 'page');
  reply.buttons = [reply.button('ticket_booking', 'button.return', { origin: destination, destination: origin })];
}

/** Sends the request that the passenger has just agreed to. */
export async function commit(turn: Turn): Promise<void> {
  const { railway, passenger } = turn.world;
  const { request, key: idempotencyKey } = turn.frame.proposal!;
  const { operation, input, charge = 0 } = request as Request;
  const signed = { passenger, idempotencyKey };
  if (operation === 'book') await sendBooking(turn, { ...input, ...signed });
  else if (operation === 'orderFood') {
    const { reference, paymentUrl } = await railway.orderFood({ ...input, ...signed });
    turn.say('ordered', { reference });
    turn.reply.done.push('ordered');
    if (paymentUrl) turn.say('pay', { url: paymentUrl });
  } else {
    const { refund } = await (operation === 'cancel'
      ? railway.cancel({ ...input, ...signed })
      : railway.cancelTravellers({ ...input, ...signed }));
    const text = turn.wording.text(operation === 'cancel' ? 'cancelled' : 'cancelled.some', { pnr: input.pnr, refund });
    turn.reply.show({ kind: 'refund', text, refund, charge: charge + input.refund - refund, isPaid: true });
    turn.forget('chosenPnr', 'places');
    turn.reply.done.push('cancelled');
  }
  turn.noteSandbox();
}
