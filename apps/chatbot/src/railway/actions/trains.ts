import { addDays, localDate, Refusal, wholeDays, type Booking, type Train } from '@bolchal/railway';
import { findDates } from '@bolchal/values';
import { isTrainNumber } from '../slots';
import { Question, type Turn } from '../turn';
import { findLegs } from './find-legs';
import { stopAt } from './fit-journey';
import { listTrains, showTrain, takePage, trainChoice } from './list-trains';
import { findTicket } from './tickets';

const MOST_STATION_BUTTONS = 12;

/** The number of the train that has this name. Of several, one that serves the route is meant, or the passenger says. */
async function findByName(turn: Turn, name: string): Promise<string> {
  const { slots, wording, world } = turn;
  const { railway, directory } = world;
  const named = directory.trains.named(name);
  if (!named.length) throw new Refusal('unknown_train');
  const [origins, destinations] = [slots.origin, slots.destination].map((code) =>
    code ? directory.stations.stationsInCity(code) : [],
  );
  const legs =
    named.length > 1 && origins!.length && destinations!.length
      ? await railway.search({ origins: origins!, destinations: destinations! })
      : [];
  const serving = named.filter(({ number }) => legs.some((leg) => leg.number === number));
  // "Mumbai wali" is one that begins or ends there.
  const places = [
    ...origins!,
    ...destinations!,
    ...(slots.station ? directory.stations.stationsInCity(slots.station) : []),
  ];
  const ending = named.filter(({ origin, destination }) => places.includes(origin) || places.includes(destination));
  const trains = [serving, ending].find(({ length }) => length) ?? named;
  if (trains.length === 1) return trains[0]!.number;

  const { page, sayRest } = takePage(turn, trains);
  for (const train of page) {
    const { stops } = await railway.train({ train: train.number });
    const whole = { ...train, departure: stops[0]!.departure, arrival: stops.at(-1)!.arrival };
    showTrain(
      turn,
      whole,
      `${wording.train(train)}: ${train.origin} → ${train.destination}`,
      '',
      trainChoice(turn, train),
    );
  }
  sayRest();
  throw new Question(
    'train',
    page.map((train) => trainChoice(turn, train)),
    'ask.which_train',
  );
}

/** The one train that the passenger means: by number, by name, by their ticket, or among those of their route. */
export async function needTrain(turn: Turn): Promise<{ train: Train; ticket?: Booking }> {
  const { slots, world } = turn;
  const ticket = await findTicket(turn);
  if (ticket && slots.train !== ticket.train) turn.passOver('train');
  if (ticket) slots.train = ticket.train;
  else turn.passOver('pnr');
  if (!slots.train && slots.origin && slots.destination) {
    const legs = await findLegs(turn);
    if (legs.length > 1) throw new Question('train', await listTrains(turn, legs, () => ''), 'ask.which_train');
    slots.train = legs[0]!.number;
  } else turn.passOver('origin', 'destination');
  const wanted = turn.need('train');
  slots.train = isTrainNumber(wanted) ? wanted : await findByName(turn, wanted);
  turn.noteTimetable();
  return { train: await world.railway.train({ train: slots.train }), ticket };
}

export function stopLine(
  { wording }: Turn,
  { station, arrival, departure, estimated }: Train['stops'][number],
): string {
  const times = [...new Set([arrival, departure])].map((minutes) => wording.clock(minutes));
  return `${wording.station(station)}: ${wording.times(times.join(' – '), estimated)}`;
}

/** If this flow was asked about one station, says when the train is due there. Returns whether it calls there. */
export function sayStop(turn: Turn, train: Train, skipped: readonly string[] = []): boolean {
  const { station } = turn.slots;
  if (!station) return false;
  const stop = stopAt(turn, train, station);
  if (stop && skipped.includes(stop.station)) turn.say('run.skips', { station: turn.wording.station(stop.station) });
  else if (stop) turn.say('due_at', { stop: stopLine(turn, stop) });
  else turn.say('no_stop', { train: train.number, station: turn.wording.station(station) });
  return stop !== undefined;
}

export async function showPlatform(turn: Turn): Promise<void> {
  const { wording, slots, given } = turn;
  const { train, ticket } = await needTrain(turn);
  const { station, origin } = slots;
  const isNamed = !!station && !turn.carried.has('station');
  const wanted = isNamed ? [station] : given.has('origin') ? [origin] : [ticket?.origin, station, origin];
  const stop = wanted.map((code) => stopAt(turn, train, code)).find(Boolean);
  turn.passOver('station');
  if (!stop) {
    if (isNamed) turn.say('no_stop', { train: train.number, station: wording.station(station) });
    const stops = train.stops.length > MOST_STATION_BUTTONS ? [] : train.stops;
    throw new Question(
      'station',
      stops.map((each) => ({ title: wording.station(each.station), slots: { station: each.station } })),
    );
  }
  const place = { train: wording.train(train), station: wording.station(stop.station) };
  if (stop.platform) turn.say('platform', { ...place, platform: stop.platform });
  else turn.say('platform.unknown', place);
}

export async function showCoach(turn: Turn): Promise<void> {
  const { train, ticket } = await needTrain(turn);
  const { coaches = [] } = train;
  const coach = turn.slots.coach ?? ticket?.places.find((place) => place.coach)?.coach;
  const place = coaches.indexOf(coach ?? '') + 1;
  const name = turn.wording.train(train);
  if (!coaches.length) return turn.say('coach.unknown', { train: name });
  if (coach) turn.say(place ? 'coach' : 'coach.missing', { train: name, coach, place, count: coaches.length });
  turn.say('coach.order', { coaches: coaches.join(' ') });
}

/** Here "kal" is yesterday's train, today's may have started days ago, and a ticket names its own. */
function findStartDate(turn: Turn, train: Train, ticket?: Booking): string | undefined {
  const { now } = turn.world;
  const day = findDates(turn.given.has('date') ? turn.text : turn.frame.opening, { now, prefer: 'past' })[0]?.value
    ?.date;
  if (day?.length === 10 && !ticket) return day === localDate(now) ? undefined : day;
  return ticket && addDays(ticket.date, -wholeDays(stopAt(turn, train, ticket.origin)?.departure ?? 0));
}

export async function showPosition(turn: Turn): Promise<void> {
  const { wording, world } = turn;
  const { train, ticket } = await needTrain(turn);
  const startDate = findStartDate(turn, train, ticket);
  const { cancelled, left, next, delayMinutes, ...run } = await world.railway.position({
    train: train.number,
    startDate,
  });

  turn.say('run', { train: wording.train(train), date: wording.date(run.startDate) });
  if (cancelled) return turn.say('run.cancelled');
  turn.say(delayMinutes === undefined ? 'run.scheduled' : 'run.live', { minutes: Math.max(0, delayMinutes ?? 0) });
  const describeStop = ({ station, at, estimated }: NonNullable<typeof next>) => ({
    station: wording.station(station),
    time: wording.times(wording.moment(at), estimated),
  });
  if (left) turn.say(next ? 'run.left' : 'run.ended', describeStop(left));
  if (next) turn.say(left ? 'run.next' : 'run.starts', describeStop(next));
  sayStop(turn, train, run.skipped);
}
