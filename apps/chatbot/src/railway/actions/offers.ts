import { localDate, Refusal, standingFor, type Leg, type Offer, type TravelClass } from '@bolchal/railway';
import type { Turn } from '../turn';
import { needFutureDate, reservableLegs, toRide } from './find-legs';
import { listTrains } from './list-trains';

export function offerText({ wording }: Turn, offer: Offer): string {
  const { class: name, fare, free } = offer;
  return wording.text('line.offer', { class: name, fare, free, standing: standingFor(1, offer) ?? 'full' });
}

/** Those in the passenger's class, or else in any that they have not ruled out, or else all. */
export function suitable<Item extends { class: TravelClass }>(turn: Turn, items: Item[]): Item[] {
  const wanted = items.filter((item) => item.class === turn.slots.class);
  const allowed = items.filter((item) => !turn.ruledOut('class').includes(item.class));
  return [wanted, allowed].find(({ length }) => length) ?? items;
}

/** Describes a train by its classes. One train's refusal is told on its line, and does not hide the others. */
function describeClasses<Item extends { class: TravelClass }>(
  turn: Turn,
  fetchItems: (leg: Leg) => Promise<Item[]>,
  describeItem: (item: Item) => string,
) {
  return (leg: Leg): Promise<string> =>
    fetchItems(leg).then(
      (items) => suitable(turn, items).map(describeItem).join(' · '),
      (error: unknown) => {
        if (!(error instanceof Refusal) || error.reason === 'railway_down') throw error;
        return turn.wording.text(`refused.${error.reason}`, { train: leg.number, pnr: '' });
      },
    );
}

export const describeOffers = (turn: Turn, date: string): ((leg: Leg) => Promise<string>) =>
  describeClasses(
    turn,
    (leg) => turn.world.railway.offers({ ...toRide(turn, leg), date }),
    (offer) => offerText(turn, offer),
  );

export const describeFares = (turn: Turn): ((leg: Leg) => Promise<string>) =>
  describeClasses(
    turn,
    (leg) => turn.world.railway.fares(toRide(turn, leg)),
    (fare) => turn.wording.text('line.fare', fare),
  );

const routeHeading = (turn: Turn) => ({
  ...turn.wording.route({ origin: turn.need('origin'), destination: turn.need('destination') }),
  quota: turn.slots.quota ?? 'general',
});

export async function showAvailability(turn: Turn): Promise<void> {
  const date = needFutureDate(turn);
  const legs = await reservableLegs(turn, date);
  turn.say('availability', { ...routeHeading(turn), date: turn.wording.date(date) });
  await listTrains(turn, legs, describeOffers(turn, date));
  turn.noteSandbox('note.sandbox_seats');
}

export async function showFares(turn: Turn): Promise<void> {
  const { date = '' } = turn.slots;
  // A train may be booked from this list, so it must run on the day at hand. Today's may all have left.
  const legs = await reservableLegs(turn, date > localDate(turn.world.now) ? date : undefined);
  turn.say('fares', routeHeading(turn));
  await listTrains(turn, legs, describeFares(turn));
  turn.noteSandbox('note.estimated_fares');
}
