import { findDates } from '@bolchal/nlp';
import { localDate, Refusal, type Train } from '@bolchal/railway';
import { choice, Question, type Turn } from '../turn';
import {
  chosenAmong,
  findLegs,
  isNumber,
  legLine,
  listTrains,
  offerTrains,
  serviceNotes,
  whichTrain,
} from './journeys';

const MOST_STATION_BUTTONS = 12;

/** The one train that the passenger means: by number, by name, or by their PNR. */
async function needTrain(turn: Turn): Promise<Train> {
  const { railway, directory, passenger } = turn.world;
  const { state, given, wording } = turn;
  const { slots } = state;
  if (slots.pnr && !given.has('train') && (given.has('pnr') || !slots.train)) {
    const booking = await railway.booking({ pnr: slots.pnr, passenger });
    slots.train = booking.train;
    if (!given.has('station')) slots.station = booking.origin;
  } else if (slots.train && !state.isTrainChosen && slots.origin && slots.destination) {
    const legs = await findLegs(turn);
    await offerTrains(turn, legs);
    throw whichTrain(turn, legs);
  }
  const wanted = turn.need('train');
  if (!isNumber(wanted)) {
    const named = directory.trains.named(wanted);
    const onRoute = named.length > 1 && slots.origin && slots.destination ? await findLegs(turn).catch(() => []) : [];
    const serving = named.filter(({ number }) => onRoute.some((leg) => leg.number === number));
    const trains = serving.length ? serving : named;
    if (!trains.length) throw new Refusal('unknown_train');
    if (trains.length > 1) {
      await listTrains(turn, trains, (train) => `${wording.train(train)}: ${train.origin} → ${train.destination}`);
      throw whichTrain(turn, trains);
    }
    slots.train = trains[0]!.number;
  }
  state.isTrainChosen = true;
  turn.noteTimetable();
  return railway.train({ train: slots.train! });
}

/** The train's stop at a station, or else at another of that city's. */
function stopAt(turn: Turn, { stops }: Train, code?: string): Train['stops'][number] | undefined {
  const codes = code ? turn.world.directory.stations.stationsInCity(code) : [];
  return codes.map((each) => stops.find(({ station }) => station === each)).find(Boolean);
}

function stopLine({ wording }: Turn, { station, arrival, departure, estimated }: Train['stops'][number]): string {
  const times = [...new Set([arrival, departure])].map((minutes) => wording.clock(minutes));
  return `${wording.station(station)}: ${wording.times(times.join(' – '), estimated)}`;
}

/** If this message asked about one station, says when the train is due there. Returns whether it calls there. */
function sayStop(turn: Turn, train: Train, skipped: readonly string[] = []): boolean {
  const { station } = turn.state.slots;
  if (!turn.given.has('station')) return false;
  const stop = stopAt(turn, train, station);
  if (stop && skipped.includes(stop.station)) turn.say('run.skips', { station: turn.wording.station(stop.station) });
  else if (stop) turn.say('due_at', { stop: stopLine(turn, stop) });
  else turn.say('no_stop', { train: train.number, station: turn.wording.station(station!) });
  return stop !== undefined;
}

export async function showSchedule(turn: Turn): Promise<void> {
  const { state, given, wording } = turn;
  const { slots } = state;
  const isRouteGiven = given.has('origin') && given.has('destination');
  const hasTrain = (slots.train && state.isTrainChosen) || given.has('pnr');
  if (!hasTrain && !slots.origin && !slots.destination) throw new Question('train', [], 'ask.train_or_route');
  if (!hasTrain || isRouteGiven) {
    const date = slots.date && slots.date >= localDate(turn.world.now) ? slots.date : undefined;
    if (!given.has('train')) state.isTrainChosen = false;
    const legs = chosenAmong(turn, await findLegs(turn, date));
    const route = wording.route({ origin: slots.origin!, destination: slots.destination! });
    turn.say('trains_between', { ...route, date: date ? wording.date(date) : 'none' });
    return listTrains(turn, legs, (leg) => `${legLine(turn, leg)} · ${wording.weekdays(leg.weekdays)}`);
  }
  const train = await needTrain(turn);
  const origin = wording.station(train.stops[0]!.station);
  turn.say('timetable', { train: wording.train(train), origin, days: wording.weekdays(train.weekdays) });
  for (const note of serviceNotes(wording, train)) turn.sayAsIs(note);
  if (!sayStop(turn, train)) for (const stop of train.stops) turn.sayAsIs(stopLine(turn, stop));
}

export async function showPlatform(turn: Turn): Promise<void> {
  const { wording, state } = turn;
  const train = await needTrain(turn);
  const { station, origin } = state.slots;
  const wanted = turn.given.has('station') ? [station] : turn.given.has('origin') ? [origin] : [station, origin];
  const stop = wanted.map((code) => stopAt(turn, train, code)).find(Boolean);
  if (!stop) {
    if (turn.given.has('station')) turn.say('no_stop', { train: train.number, station: wording.station(station!) });
    const stops = train.stops.length > MOST_STATION_BUTTONS ? [] : train.stops;
    const buttons = stops.map((each) => choice(wording.station(each.station), { station: each.station }));
    throw new Question('station', buttons);
  }
  const place = { train: wording.train(train), station: wording.station(stop.station) };
  if (stop.platform) turn.say('platform', { ...place, platform: stop.platform });
  else turn.say('platform.unknown', place);
}

export async function showPosition(turn: Turn): Promise<void> {
  const { wording, task, world } = turn;
  const train = await needTrain(turn);
  // Here "kal" is yesterday's train, and today's may have started days ago.
  const day = findDates(turn.given.has('date') ? turn.heard.text : task.opening, { now: world.now, prefer: 'past' })[0];
  const date = day?.value?.date;
  const startDate = date?.length === 10 && date !== localDate(world.now) ? date : undefined;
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
