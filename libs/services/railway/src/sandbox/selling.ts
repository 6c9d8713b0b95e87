import { randomInt } from 'node:crypto';
import { addDays, timeOn, wholeDays } from '../clock';
import { standingFor, STANDINGS, type Offer, type Ride, type TravelClass } from '../model';
import { Refusal, type Input, type Output } from '../railway';
import { readBooking } from './bookings';
import { startsOn } from './calendar';
import type { Context } from './context';
import { fareOf } from './fares';
import { loadRun, lockRun, seatWaiting } from './run';
import { loadTrain, stretchOf, type StoredTrain, type Stretch } from './timetable';

type Route = Stretch & { readonly train: StoredTrain };

async function routeOf({ db }: Context, ride: Ride): Promise<Route> {
  const train = await loadTrain(db, ride.train);
  const stretch = stretchOf(train, ride);
  if (!stretch) throw new Refusal('not_on_route');
  return { train, ...stretch };
}

function faresOn({ rules }: Context, { train, from, to }: Route, ride: Ride): Output<'fares'> {
  const classes = train.classes.filter((name) => ride.quota === 'general' || rules.tatkal.charges[name]);
  if (!classes.length) throw new Refusal('not_reservable');
  if (from.km === null || to.km === null || to.km <= from.km) throw new Refusal('no_fare');
  const kilometres = to.km - from.km;
  return classes.map((name) => ({ class: name, fare: fareOf({ ...ride, class: name }, kilometres, rules) }));
}

export async function fares(context: Context, ride: Ride): Promise<Output<'fares'>> {
  return faresOn(context, await routeOf(context, ride), ride);
}

const startDateOf = ({ from }: Route, date: string): string => addDays(date, -wholeDays(from.departure));

function isTatkalOpen({ now, rules }: Context, startDate: string, travelClass: TravelClass): boolean {
  const opens = rules.tatkal.opens[rules.acClasses.includes(travelClass) ? 'ac' : 'other'];
  return now >= `${addDays(startDate, -1)}T${opens.slice(0, 5)}`;
}

async function offersOn(context: Context, route: Route, journey: Input<'offers'>): Promise<Offer[]> {
  const { db, now, rules } = context;
  const startDate = startDateOf(route, journey.date);
  if (timeOn(startDate, route.from.departure) <= now) throw new Refusal('departed');
  if (!startsOn(startDate, route.train.calendar)) throw new Refusal('not_running');
  if (startDate > addDays(now.slice(0, 10), rules.advanceDays)) throw new Refusal('too_early');
  const onSale = faresOn(context, route, journey).filter(
    (fare) => journey.quota === 'general' || isTatkalOpen(context, startDate, fare.class),
  );
  if (!onSale.length) throw new Refusal('tatkal_not_open');
  const run = await loadRun(db, route.train, startDate, rules);
  const reach = { from: route.from.position, to: route.to.position };
  return onSale.map((fare) => ({ ...fare, ...run.chart(fare.class, journey.quota).room(reach) }));
}

export async function offers(context: Context, journey: Input<'offers'>): Promise<Offer[]> {
  return offersOn(context, await routeOf(context, journey), journey);
}

async function agreedOffer(context: Context, route: Route, request: Input<'book'>): Promise<Offer> {
  const { length } = request.travellers;
  if (length > context.rules.mostPassengers[request.quota]) throw new Refusal('too_many_passengers');
  const offer = (await offersOn(context, route, request)).find((each) => each.class === request.class);
  if (!offer) {
    const opensLater = faresOn(context, route, request).some((each) => each.class === request.class);
    throw new Refusal(opensLater ? 'tatkal_not_open' : 'no_such_class');
  }
  const standing = standingFor(length, offer);
  if (!standing) throw new Refusal('full');
  const isWorse = STANDINGS.indexOf(standing) > STANDINGS.indexOf(request.worstStanding);
  if (isWorse || offer.fare * length > request.total) throw new Refusal('offer_changed');
  return offer;
}

async function unusedPnr({ db }: Context): Promise<string> {
  for (;;) {
    const pnr = String(randomInt(1e9, 5e9));
    if (!(await db.selectFrom('bookings').select('pnr').where('pnr', '=', pnr).executeTakeFirst())) return pnr;
  }
}

export async function book(outer: Context, request: Input<'book'>): Promise<Output<'book'>> {
  const { passenger, idempotencyKey, train, origin, destination, quota } = request;
  const route = await routeOf(outer, request);
  const startDate = startDateOf(route, request.date);

  const pnr = await outer.db.transaction().execute(async (db) => {
    const context = { ...outer, db };
    const turn = await lockRun(db, train, startDate);
    const once = { owner: passenger, request_key: idempotencyKey };
    const earlier = await db
      .selectFrom('bookings')
      .select('pnr')
      .where((row) => row.and(once))
      .executeTakeFirst();
    if (earlier) return earlier.pnr;

    const { fare } = await agreedOffer(context, route, request);
    const pnr = await unusedPnr(context);
    const times = { departure: timeOn(startDate, route.from.departure), arrival: timeOn(startDate, route.to.arrival) };
    const ticket = { train, start_date: startDate, origin, destination, class: request.class, quota, ...times };
    await db
      .insertInto('bookings')
      .values({ ...once, ...ticket, pnr, turn, fare, created_at: context.now })
      .execute();
    await db
      .insertInto('travellers')
      .values(
        request.travellers.map(({ name, age, gender = null }, position) => ({ pnr, position, name, age, gender })),
      )
      .execute();
    await seatWaiting(db, (await loadRun(db, route.train, startDate, context.rules)).chart(request.class, quota));
    return pnr;
  });
  return { booking: await readBooking(outer, { pnr, passenger }) };
}
