import type { Turn } from '../turn';
import { sayBooking } from './tickets';

/** Sends the request that the passenger has just agreed to. */
export async function commit(turn: Turn): Promise<void> {
  const { state } = turn;
  const { railway } = turn.world;
  const { operation, input } = state.proposal!;
  if (operation === 'book') {
    const result = await railway.book(input);
    if ('paymentUrl' in result) turn.say('pay', { url: result.paymentUrl });
    else {
      turn.say('booked');
      sayBooking(turn, result.booking);
      state.slots.pnr = result.booking.pnr;
      state.isPnrChosen = false;
      turn.done.push('booked');
    }
    state.travellers = [];
    delete state.slots.passengers;
    if (state.slots.quota) state.slots.quota = 'general';
  } else if (operation === 'cancel') {
    turn.say('cancelled', { pnr: input.pnr, ...(await railway.cancel(input)) });
    state.isPnrChosen = false;
    turn.done.push('cancelled');
  } else {
    const { reference, paymentUrl } = await railway.orderFood(input);
    turn.say('ordered', { reference });
    turn.done.push('ordered');
    if (paymentUrl) turn.say('pay', { url: paymentUrl });
  }
  state.proposal = undefined;
  turn.noteSandbox();
}
