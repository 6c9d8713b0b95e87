import { localDate, localTime, Refusal, timeOn, type Leg, type Ride, type TrainName } from '@bolchal/railway';
import { choice, Question, type Turn } from '../turn';

const MOST_LISTED = 6;

export const isNumber = (train: string): boolean => /^\d{5}$/.test(train);

export function rideOf({ state }: Turn, { number, origin, destination }: Leg): Ride {
  return { train: number, origin, destination, quota: state.slots.quota ?? 'general' };
}

/** The first few in full. The numbers of the others follow, so that any can be asked for. */
export async function listTrains<Train extends TrainName>(
  turn: Turn,
  trains: readonly Train[],
  lineOf: (train: Train) => Promise<string> | string,
): Promise<void> {
  for (const line of await Promise.all(trains.slice(0, MOST_LISTED).map(lineOf))) turn.sayAsIs(line);
  const others = trains.slice(MOST_LISTED).map(({ number }) => number);
  if (others.length) turn.say('more_trains', { count: others.length, numbers: others.join(', ') });
}

export function whichTrain(turn: Turn, trains: readonly TrainName[]): Question {
  const buttons = trains
    .slice(0, MOST_LISTED)
    .map((train) => choice(turn.wording.train(train), { train: train.number }));
  return new Question('train', buttons, 'ask.which_train');
}

export function legLine({ wording }: Turn, leg: Leg): string {
  const times = { departure: wording.clock(leg.departure), arrival: wording.clock(leg.arrival) };
  return wording.text('line.leg', { train: wording.train(leg), from: leg.origin, to: leg.destination, ...times });
}

export function needFutureDate(turn: Turn): string {
  const date = turn.need('date');
  if (date >= localDate(turn.world.now)) return date;
  turn.say('mistake.past_date', { date: turn.wording.date(date) });
  throw new Question('date');
}

/** The direct trains between the conversation's two cities; with a date, those that are still to leave on it. */
export async function findLegs(turn: Turn, date?: string): Promise<Leg[]> {
  const { railway, directory, now } = turn.world;
  const route = { origin: turn.need('origin'), destination: turn.need('destination') };
  if (route.origin === route.destination) {
    turn.say('mistake.same_station');
    throw new Question(turn.given.has('origin') ? 'destination' : 'origin');
  }
  const [from, to] = [directory.stations.cityOf(route.origin), directory.stations.cityOf(route.destination)];
  // Within one city, the very stations that were named are meant.
  const isLocal = from.some((code) => to.includes(code));
  const cities = { origins: isLocal ? [route.origin] : from, destinations: isLocal ? [route.destination] : to };
  const found = await railway.search({ ...cities, date });
  const legs = found.filter(({ departure }) => !date || timeOn(date, departure) > localTime(now));
  turn.noteTimetable(date);
  if (legs.length) return legs;

  const onOtherDays = date ? await railway.search(cities) : [];
  if (!onOtherDays.length) {
    turn.say('no_direct_train', turn.wording.route(route));
    throw new Question('destination', [], 'ask.other_route');
  }
  turn.say('no_train_that_day', { ...turn.wording.route(route), date: turn.wording.date(date!) });
  await listTrains(turn, onOtherDays, (leg) => `${legLine(turn, leg)} · ${turn.wording.weekdays(leg.weekdays)}`);
  throw new Question('date');
}

/** Those of `legs` that the passenger's train, by number or by name, can be. If it is none of them, says so. */
export function chosenAmong(turn: Turn, legs: Leg[]): Leg[] {
  const { train } = turn.state.slots;
  if (!train || !turn.state.isTrainChosen) return legs;
  const numbers = isNumber(train) ? [train] : turn.world.directory.trains.named(train).map(({ number }) => number);
  const chosen = legs.filter(({ number }) => numbers.includes(number));
  if (chosen.length) return chosen;
  turn.say('not_that_train', { train });
  turn.state.isTrainChosen = false;
  return legs;
}

/** The trains that are known to take reservations, in the passenger's class if any has it. */
export async function reservableLegs(turn: Turn, date?: string): Promise<Leg[]> {
  const wanted = turn.state.slots.class;
  if (wanted === 'GEN') {
    turn.say('unreserved');
    throw new Question('class');
  }
  const legs = chosenAmong(turn, await findLegs(turn, date)).filter(({ classes }) => classes.length);
  if (!legs.length) throw new Refusal('not_reservable');
  const withClass = legs.filter(({ classes }) => wanted && classes.includes(wanted));
  return withClass.length ? withClass : legs;
}
