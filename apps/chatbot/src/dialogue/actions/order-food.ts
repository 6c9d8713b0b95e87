import { MOST_OF_A_DISH, readPortions } from '../../understanding/dishes';
import { Question, type Turn } from '../turn';
import { propose } from './propose';
import { needPnr } from './tickets';

export async function orderFood(turn: Turn): Promise<void> {
  const { task, wording, world } = turn;
  const own = await needPnr(turn);
  turn.noteSandbox();
  const menu = await world.railway.menu(own);
  const portionsIn = (text: string) => readPortions(text, menu, world.config.vocabulary);
  const stillServed = task.portions?.filter(({ id }) => menu.some((dish) => dish.id === id));
  task.portions = [portionsIn(turn.heard.text), stillServed ?? [], portionsIn(task.opening)].find(
    ({ length }) => length,
  );
  if (!task.portions) {
    for (const dish of menu) turn.say('line.dish', { name: wording.name(dish), price: dish.price });
    const buttons = menu.map((dish) => ({ title: wording.name(dish), payload: wording.name(dish) }));
    throw new Question('dishes', buttons, 'ask.dishes', { most: MOST_OF_A_DISH });
  }

  const items = task.portions.map(({ id, count }) => ({ count, dish: menu.find((dish) => dish.id === id)! }));
  const total = items.reduce((sum, { count, dish }) => sum + count * dish.price, 0);
  const dishes = items.map(({ count, dish }) => `${count} × ${wording.name(dish)}`).join(', ');
  turn.say('summary.food', { dishes, total, pnr: own.pnr });
  propose(turn, 'orderFood', { pnr: own.pnr, portions: task.portions, total });
}
