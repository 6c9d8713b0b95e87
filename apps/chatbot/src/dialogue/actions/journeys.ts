import {
  localDate,
  localTime,
  Refusal,
  timeOn,
  wholeDays,
  type Leg,
  type Ride,
  type TrainName,
} from '@bolchal/railway';
import type { OfferedTrain } from '../chat-reply';
import { choice, Question, type Turn } from '../turn';
import { timeOfDay, type Wording } from '../wording';

const MOST_LISTED = 6;

export const isNumber = (train: string): boolean => /^\d{5}$/.test(train);

export function toRide({ state }: Turn, { number, origin, destination }: Leg): Ride {
  return { train: number, origin, destination, quota: state.slots.quota ?? 'general' };
}

/** A train that is listed with no journey in mind has the times of its whole run. */
async function describeTrain({ world, wording }: Turn, train: TrainName | Leg): Promise<OfferedTrain> {
  const { number, origin, destination } = train;
  const stops = 'departure' in train ? [train] : (await world.railway.train({ train: number })).stops;
  const { departure } = stops[0]!;
  const { arrival } = stops.at(-1)!;
  const times = { departs: timeOfDay(departure), arrives: timeOfDay(arrival) };
  return {
    number,
    name: wording.name(train),
    origin,
    destination,
    ...times,
    days: wholeDays(arrival) - wholeDays(departure),
  };
}

export async function offerTrains(turn: Turn, trains: readonly TrainName[]): Promise<void> {
  turn.trains.push(...(await Promise.all(trains.slice(0, MOST_LISTED).map((train) => describeTrain(turn, train)))));
}

/** The first few in full. The numbers of the others follow, so that any can be asked for. */
export async function listTrains<Train extends TrainName>(
  turn: Turn,
  trains: readonly Train[],
  writeLine: (train: Train) => Promise<string> | string,
): Promise<void> {
  for (const line of await Promise.all(trains.slice(0, MOST_LISTED).map(writeLine))) turn.sayAsIs(line);
  await offerTrains(turn, trains);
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
  const line = wording.text('line.leg', { train: wording.train(leg), from: leg.origin, to: leg.destination, ...times });
  return [wording.times(line, leg.estimated), ...serviceNotes(wording, leg)].join(' · ');
}

/** Says if a train leaves several times a day, or has not begun to run. */
export function serviceNotes(wording: Wording, { departures, from }: Pick<Leg, 'departures' | 'from'>): string[] {
  const times = departures?.map((minutes) => wording.clock(minutes)).join(', ');
  return [
    ...(times ? [wording.text('line.departures', { times })] : []),
    ...(from ? [wording.text('line.begins', { date: wording.date(from) })] : []),
  ];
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
  const from = directory.stations.stationsInCity(route.origin);
  const to = directory.stations.stationsInCity(route.destination);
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
