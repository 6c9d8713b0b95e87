import { DAY_MINUTES, localDate, localTime, timeOn, type Departure } from '@bolchal/railway';
import type { Turn } from '../turn';
import { isForPassengers } from './find-legs';
import { showTrain, takePage, trainChoice } from './list-trains';
import { showSchedule } from './schedule';

const USUAL_MINUTES = 4 * 60;

async function showDeparture(turn: Turn, departure: Departure): Promise<void> {
  const { wording, world } = turn;
  const { number, station, destination, at, platform = 'none', estimated } = departure;
  const { stops } = await world.railway.train({ train: number });
  const times = {
    departure: stops.find((stop) => stop.station === station)?.departure ?? 0,
    arrival: stops.at(-1)!.arrival,
  };
  const line = wording.text('line.departure', {
    time: wording.times(at.slice(11), estimated),
    train: wording.train(departure),
    station,
    destination: wording.station(destination),
  });
  const detail = wording.text('line.platform', { platform });
  showTrain(turn, { ...departure, origin: station, ...times, estimated }, line, detail, trainChoice(turn, departure));
}

/** What leaves a station: in the hours that were asked for, or else in the next few. */
export async function showDepartures(turn: Turn): Promise<void> {
  const { slots, world, wording, frame, given } = turn;
  if (frame.hasRun && given.has('destination')) {
    slots.date ??= localDate(world.now);
    // The board's few hours may hold no train to that place.
    if (!given.has('window')) turn.forget('window');
  }
  if (frame.hasRun && (given.has('train') || slots.destination)) return showSchedule(turn);
  if (slots.station && !given.has('origin')) slots.origin = slots.station;
  if (slots.station) turn.passOver('origin');
  turn.forget('station');
  const origin = turn.need('origin');
  const now = localTime(world.now);
  const { date = localDate(world.now), window } = slots;
  const opening = timeOn(date, window?.from ?? 0);
  const from = opening > now ? opening : now;
  const until = window ? (Date.parse(`${timeOn(date, window.to)}Z`) - Date.parse(`${from}Z`)) / 60_000 : 0;
  const minutes = Math.min(DAY_MINUTES, until > 0 ? until : from > now ? DAY_MINUTES : USUAL_MINUTES);
  const all = await world.railway.departures({ stations: [origin], from, minutes });
  const passenger = all.filter(({ kind }) => isForPassengers(kind));
  // Local trains leave every few minutes, and would fill the board.
  const departures = [false, true].flatMap((isLocal) =>
    passenger.filter(({ kind }) => (kind === 'suburban' || kind === 'passenger') === isLocal),
  );

  turn.noteTimetable(date);
  const span = { station: wording.station(origin), from: wording.moment(from), length: wording.duration(minutes) };
  turn.say(departures.length ? 'departures' : 'no_departures', span);
  const { page, sayRest } = takePage(turn, departures);
  for (const departure of page) await showDeparture(turn, departure);
  sayRest();
  turn.ending = { type: 'done', slot: 'train', choices: page.map(({ number }) => ({ train: number })) };
}
