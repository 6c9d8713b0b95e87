import { Refusal, standingFor, type Leg, type Offer, type TravelClass } from '@bolchal/railway';
import type { Turn } from '../turn';
import { legLine, listTrains, needFutureDate, reservableLegs, toRide } from './journeys';

export function offerText({ wording }: Turn, offer: Offer): string {
  const { class: name, fare, free } = offer;
  return wording.text('line.offer', { class: name, fare, free, standing: standingFor(1, offer) ?? 'full' });
}

/** Lists each train with its classes. One train's refusal is told on its line, and does not hide the others. */
function listClasses<Item extends { class: TravelClass }>(
  turn: Turn,
  legs: Leg[],
  fetchItems: (leg: Leg) => Promise<Item[]>,
  describeItem: (item: Item) => string,
): Promise<void> {
  return listTrains(turn, legs, async (leg) => {
    const classes = await fetchItems(leg).then(
      (items) => {
        const wanted = items.filter((item) => item.class === turn.state.slots.class);
        return (wanted.length ? wanted : items).map(describeItem).join(' · ');
      },
      (error: unknown) => {
        if (!(error instanceof Refusal) || error.reason === 'railway_down') throw error;
        return turn.wording.text(`refused.${error.reason}`, { train: leg.number, pnr: '' });
      },
    );
    return `${legLine(turn, leg)}\n  ${classes}`;
  });
}

const routeHeading = (turn: Turn) => ({
  ...turn.wording.route({ origin: turn.need('origin'), destination: turn.need('destination') }),
  quota: turn.state.slots.quota ?? 'general',
});

export async function showAvailability(turn: Turn): Promise<void> {
  const date = needFutureDate(turn);
  const legs = await reservableLegs(turn, date);
  const fetchOffers = (leg: Leg): Promise<Offer[]> => turn.world.railway.offers({ ...toRide(turn, leg), date });
  turn.say('availability', { ...routeHeading(turn), date: turn.wording.date(date) });
  await listClasses(turn, legs, fetchOffers, (offer) => offerText(turn, offer));
  turn.noteSandbox('note.sandbox_seats');
}

export async function showFares(turn: Turn): Promise<void> {
  const legs = await reservableLegs(turn);
  const fetchFares = (leg: Leg) => turn.world.railway.fares(toRide(turn, leg));
  turn.say('fares', routeHeading(turn));
  await listClasses(turn, legs, fetchFares, (fare) => turn.wording.text('line.fare', fare));
  turn.noteSandbox('note.estimated_fares');
}
