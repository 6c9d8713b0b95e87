import { localDate, localTime, Refusal, timeOn, type Leg, type Ride } from '@bolchal/railway';
import { Question, unlessNotOffered, type Turn } from '../turn';
import { legLine, listTrains, showTrain } from './list-trains';
import { narrow } from './rank-legs';

const CONNECTIONS_SHOWN = 2;
const NEARBY_KILOMETRES = 40;

export const isForPassengers = (kind?: string): boolean => kind !== 'parcel' && kind !== 'charter';

export function toRide({ slots }: Turn, { number, origin, destination }: Leg): Ride {
  return { train: number, origin, destination, quota: slots.quota ?? 'general' };
}

export function needFutureDate(turn: Turn): string {
  const today = localDate(turn.world.now);
  if (turn.carried.has('date') && turn.slots.date! < today) turn.forget('date');
  const date = turn.need('date');
  if (date >= today) return date;
  turn.say('mistake.past_date', { date: turn.wording.date(date) });
  throw new Question('date');
}

type Cities = { origins: string[]; destinations: string[] };

function findCities(turn: Turn): Cities {
  const [origin, destination] = [turn.need('origin'), turn.need('destination')];
  if (origin === destination) {
    turn.say('mistake.same_station');
    throw new Question(turn.given.has('origin') ? 'destination' : 'origin');
  }
  const [origins, destinations] = [origin, destination].map((code) =>
    turn.world.directory.stations.stationsInCity(code),
  );
  // Within one city, the very stations that were named are meant.
  const isLocal = origins!.some((code) => destinations!.includes(code));
  return isLocal
    ? { origins: [origin], destinations: [destination] }
    : { origins: origins!, destinations: destinations! };
}

/** Each train of a journey with a change needs its own ticket, so each is a choice of its own. */
async function offerConnections(turn: Turn, cities: Cities, day?: string): Promise<void> {
  const { world, wording, slots } = turn;
  const date = day ?? localDate(world.now);
  const bounds = slots.window?.side === 'departure' ? { after: slots.window.from, before: slots.window.to } : {};
  const asking = world.railway.connections({ ...cities, ...bounds, date, top: CONNECTIONS_SHOWN });
  const connections = await unlessNotOffered(asking, []);
  if (!connections.length) return;
  const choices = connections.flatMap(({ legs, changeMinutes, minutes }) => {
    const times = { wait: wording.duration(changeMinutes), whole: wording.duration(minutes) };
    turn.say('connection', { station: wording.station(legs[0].destination), ...times });
    return legs.map((leg) => {
      const { number: train, origin, destination, date: boarding } = leg;
      const choice = { title: wording.train(leg), slots: { train, origin, destination, date: boarding } };
      showTrain(turn, leg, legLine(turn, leg), wording.date(boarding), choice);
      return choice;
    });
  });
  throw new Question('train', choices, 'ask.which_leg');
}

async function offerNearby(turn: Turn, cities: Cities, date?: string): Promise<void> {
  const { railway } = turn.world;
  for (const [end, side] of [
    ['origin', 'origins'],
    ['destination', 'destinations'],
  ] as const) {
    const nearby = await unlessNotOffered(
      railway.nearby({ station: turn.need(end), kilometres: NEARBY_KILOMETRES }),
      [],
    );
    const legs = nearby.length ? await railway.search({ ...cities, [side]: nearby.map(({ code }) => code), date }) : [];
    const served = nearby.filter(({ code }) => legs.some((leg) => leg[end] === code));
    for (const { code, kilometres } of served.slice(0, 1)) {
      const station = turn.wording.station(code);
      turn.say('nearby', { station, kilometres: Math.round(kilometres), place: turn.wording.station(turn.need(end)) });
      turn.reply.buttons.push(turn.reply.button('inform', 'button.nearby', { [end]: code }, { station }));
    }
  }
}

/** The direct trains between the two cities that fit the passenger's wishes; with a date, those still to leave on it. */
export async function findLegs(turn: Turn, date?: string): Promise<Leg[]> {
  const { railway, now } = turn.world;
  const cities = findCities(turn);
  const found = await railway.search({ ...cities, date });
  const legs = found.filter(
    ({ departure, kind }) => isForPassengers(kind) && (!date || timeOn(date, departure) > localTime(now)),
  );
  turn.noteTimetable(date);
  if (legs.length) return narrow(turn, legs);

  const route = turn.wording.route({ origin: turn.need('origin'), destination: turn.need('destination') });
  const onOtherDays = date ? (await railway.search(cities)).filter(({ kind }) => isForPassengers(kind)) : [];
  if (onOtherDays.length) {
    turn.say('no_train_that_day', { ...route, date: turn.wording.date(date!) });
    throw new Question(
      'date',
      await listTrains(turn, narrow(turn, onOtherDays), (leg) => turn.wording.weekdays(leg.weekdays)),
    );
  }
  turn.say('no_direct_train', route);
  await offerNearby(turn, cities, date);
  await offerConnections(turn, cities, date);
  throw new Question('destination', [], 'ask.other_route');
}

/** The trains that are known to take reservations, in the passenger's class if any has it. */
export async function reservableLegs(turn: Turn, date?: string): Promise<Leg[]> {
  const wanted = turn.slots.class;
  if (wanted === 'GEN') {
    turn.say('unreserved');
    throw new Question('class');
  }
  const legs = (await findLegs(turn, date)).filter(({ classes }) => classes.length);
  if (!legs.length) throw new Refusal('not_reservable');
  const suits = (each: string): boolean =>
    wanted ? each === wanted : !turn.ruledOut('class').some((other) => other === each);
  const withClass = legs.filter(({ classes }) => classes.some(suits));
  return withClass.length ? withClass : legs;
}
