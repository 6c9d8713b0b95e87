import { newReference } from '@bolchal/store';
import type { Dish } from '../model';
import { Refusal, type Input } from '../railway';
import { loadOwnRow, readBooking } from './bookings';
import type { Context } from './context';

export async function menu(context: Context, own: Input<'menu'>): Promise<Dish[]> {
  await loadOwnRow(context, own);
  const { cancelled, arrival, places } = await readBooking(context, own);
  if (cancelled) throw new Refusal('already_cancelled');
  if (arrival <= context.now) throw new Refusal('journey_over');
  if (places.every(({ standing }) => standing === 'waiting' || standing === 'cancelled'))
    throw new Refusal('no_seat_for_food');
  return context.rules.menu;
}

export async function orderFood(context: Context, order: Input<'orderFood'>): Promise<{ reference: string }> {
  const prices = new Map((await menu(context, order)).map(({ id, price }) => [id, price]));
  const total = order.portions.reduce((sum, { id, count }) => sum + count * (prices.get(id) ?? Infinity), 0);
  if (total > order.total) throw new Refusal('offer_changed');
  return context.db
    .insertInto('food_orders')
    .values({ ...requestRow(context, order, 'F'), pnr: order.pnr, portions: JSON.stringify(order.portions), total })
    .onConflict((conflict) => conflict.columns(['owner', 'request_key']).doUpdateSet({ owner: order.passenger }))
    .returning('reference')
    .executeTakeFirstOrThrow();
}

export function requestRow({ now }: Context, request: { passenger: string; idempotencyKey: string }, prefix: string) {
  const { passenger: owner, idempotencyKey: request_key } = request;
  return { owner, request_key, created_at: now, reference: newReference(prefix) };
}
