import { randomInt } from 'node:crypto';
import { addDays } from '../clock';
import { standingFor, STANDINGS, type Offer, type Ride, type TravelClass } from '../model';
import { Refusal, type Input, type Output } from '../railway';
import { readBooking } from './bookings';
import type { Context } from './context';
import { passengerFare } from './fares';
import type { LiveFeed } from './realtime';
import { loadReservations, lockDay, seatWaiting, type Reservations } from './reservations';
import { boardings, timeInRun, type Boarding } from './runs';
import { findStretch, loadTrain, type StoredTrain, type Stretch } from './timetable';

type Route = Stretch & { readonly train: StoredTrain };
type DatedRoute = Route & Boarding;

async function findRoute({ db }: Context, ride: Ride): Promise<Route> {
  const train = await loadTrain(db, ride.train);
  const stretch = train.trips.map(({ stops }) => findStretch(stops, ride)).find(Boolean);
  if (!stretch) throw new Refusal('not_on_route');
  return { train, ...stretch };
}

/** The run that was asked for, or else the day's next. */
async function findDatedRoute(context: Context, journey: Input<'offers'>, live: LiveFeed): Promise<DatedRoute> {
  const { now } = context;
  const { train } = await findRoute(context, journey);
  const running = boardings(train.trips, journey, live.reports(train.trips, now));
  if (!running.length) throw new Refusal(journey.date < now.slice(0, 10) ? 'departed' : 'not_running');
  const wanted = running.filter(({ departure }) => departure === (journey.departure ?? departure));
  if (!wanted.length) throw new Refusal('offer_changed');
  const next = wanted.find(({ run, from }) => timeInRun(run, from.departure) > now);
  if (!next) throw new Refusal('departed');
  return { train, ...next };
}

const runKey = ({ train, run }: DatedRoute) => ({ train: train.number, start_date: run.startDate, run: run.index });

const reservationsOn = (context: Context, route: DatedRoute): Promise<Reservations> =>
  loadReservations(context, runKey(route), route.train.coaches, route.run.trip.stops);

function faresOn({ rules }: Context, { train, from, to }: Route, ride: Ride): Output<'fares'> {
  const classes = train.classes.filter((name) => ride.quota === 'general' || rules.tatkal.charges[name]);
  if (!classes.length) throw new Refusal('not_reservable');
  if (from.km === null || to.km === null || to.km <= from.km) throw new Refusal('no_fare');
  const kilometres = to.km - from.km;
  return classes.map((name) => ({ class: name, fare: passengerFare({ ...ride, class: name }, kilometres, rules) }));
}

export async function fares(context: Context, ride: Ride): Promise<Output<'fares'>> {
  return faresOn(context, await findRoute(context, ride), ride);
}

function isTatkalOpen({ now, rules }: Context, startDate: string, travelClass: TravelClass): boolean {
  const opens = rules.tatkal.opens[rules.acClasses.includes(travelClass) ? 'ac' : 'other'];
  return now >= `${addDays(startDate, -1)}T${opens.slice(0, 5)}`;
}

async function offersOn(context: Context, route: DatedRoute, journey: Input<'offers'>): Promise<Offer[]> {
  const { now, rules } = context;
  const { startDate } = route.run;
  if (startDate > addDays(now.slice(0, 10), rules.advanceDays)) throw new Refusal('too_early');
  const onSale = faresOn(context, route, journey).filter(
    (fare) => journey.quota === 'general' || isTatkalOpen(context, startDate, fare.class),
  );
  if (!onSale.length) throw new Refusal('tatkal_not_open');
  const reservations = await reservationsOn(context, route);
  const reach = { from: route.from.position, to: route.to.position };
  return onSale.map((fare) => ({ ...fare, ...reservations.chart(fare.class, journey.quota).room(reach) }));
}

export async function offers(context: Context, journey: Input<'offers'>, live: LiveFeed): Promise<Offer[]> {
  return offersOn(context, await findDatedRoute(context, journey, live), journey);
}

async function agreedOffer(context: Context, route: DatedRoute, request: Input<'book'>): Promise<Offer> {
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

async function sell(outer: Context, request: Input<'book'>, live: LiveFeed): Promise<string> {
  const { origin, destination, quota } = request;
  const once = { owner: request.passenger, request_key: request.idempotencyKey };
  const findEarlier = ({ db }: Context) =>
    db
      .selectFrom('bookings')
      .select('pnr')
      .where((row) => row.and(once))
      .executeTakeFirst();
  // A repeated request gets its ticket even if the train has left since.
  const sold = await findEarlier(outer);
  if (sold) return sold.pnr;
  const route = await findDatedRoute(outer, request, live);
  const { run, from, to } = route;

  return outer.db.transaction().execute(async (db) => {
    const context = { ...outer, db };
    const turn = await lockDay(db, request.train, run.startDate);
    const soldMeanwhile = await findEarlier(context);
    if (soldMeanwhile) return soldMeanwhile.pnr;

    const { fare } = await agreedOffer(context, route, request);
    const pnr = await unusedPnr(context);
    const times = { departure: timeInRun(run, from.departure), arrival: timeInRun(run, to.arrival) };
    const ticket = { ...runKey(route), origin, destination, class: request.class, quota, ...times };
    await db
      .insertInto('bookings')
      .values({ ...once, ...ticket, pnr, turn, fare, created_at: context.now })
      .execute();
    await db
      .insertInto('travellers')
      .values(
        request.travellers.map(({ name, age, gender, berthPreference: preference }, position) => ({
          pnr,
          position,
          name,
          age,
          gender,
          preference,
        })),
      )
      .execute();
    await seatWaiting(db, (await reservationsOn(context, route)).chart(request.class, quota));
    return pnr;
  });
}

export async function book(context: Context, request: Input<'book'>, live: LiveFeed): Promise<Output<'book'>> {
  const pnr = await sell(context, request, live);
  return { booking: await readBooking(context, { pnr, passenger: request.passenger }) };
}
