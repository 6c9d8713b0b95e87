import { Message } from '../../understanding/message';
import { writePayload } from '../../understanding/payload';
import { MOST_OF_A_DISH, readPortions } from '../reading/dishes';
import { Question, type Turn } from '../turn';
import { needPnr } from './tickets';

export async function orderFood(turn: Turn): Promise<void> {
  const { slots, wording, world, frame } = turn;
  const own = await needPnr(turn, 'ask.pnr_for_food');
  turn.noteSandbox();
  const menu = await world.railway.menu(own);
  const { vocabulary } = world.config;
  const stillServed = slots.portions?.filter(({ id }) => menu.some((dish) => dish.id === id)) ?? [];
  const said = readPortions(turn.text, menu, vocabulary);
  // "Ek paani bhi" adds to the order, and any other list replaces it.
  const kept = vocabulary.also.within(new Message(turn.text).words)
    ? stillServed.filter(({ id }) => !said.some((each) => each.id === id))
    : [];
  const orders = [said.length ? [...kept, ...said] : [], stillServed, readPortions(frame.opening, menu, vocabulary)];
  const portions = (slots.portions = orders.find(({ length }) => length));
  if (!portions) {
    for (const dish of menu) turn.say('line.dish', { name: wording.name(dish), price: dish.price });
    turn.reply.buttons = menu.map((dish) => ({
      title: wording.name(dish),
      payload: writePayload('inform', { dish: dish.id }),
    }));
    throw new Question('dishes', [], 'ask.dishes', { most: MOST_OF_A_DISH });
  }

  const items = portions.map(({ id, count }) => ({ count, dish: menu.find((dish) => dish.id === id)! }));
  const total = items.reduce((sum, { count, dish }) => sum + count * dish.price, 0);
  const dishes = items.map(({ count, dish }) => `${count} × ${wording.name(dish)}`).join(', ');
  turn.say('summary.food', { dishes, total, pnr: own.pnr });
  turn.ending = { type: 'propose', request: { operation: 'orderFood', input: { pnr: own.pnr, portions, total } } };
}
