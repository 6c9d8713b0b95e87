import { localDate, type Train } from '@bolchal/railway';
import { Question, type Turn } from '../turn';
import { findLegs, reservableLegs } from './find-legs';
import { stopsOfJourney } from './fit-journey';
import { legLine, listTrains, serviceNotes } from './list-trains';
import { describeFares } from './offers';
import { needTrain, sayStop, stopLine } from './trains';

async function showTrainsBetween(turn: Turn): Promise<void> {
  const { slots, wording, world } = turn;
  if (slots.date && slots.date < localDate(world.now)) turn.forget('date');
  const { date, rank } = slots;
  const wantsClass = !!slots.class && slots.class !== 'GEN' && !turn.carried.has('class');
  const legs = await (wantsClass ? reservableLegs : findLegs)(turn, date);
  const route = wording.route({ origin: slots.origin!, destination: slots.destination! });
  turn.say('trains_between', { ...route, date: date ? wording.date(date) : 'none' });
  const isPriced = wantsClass || rank === 'cheapest';
  await listTrains(turn, legs, isPriced ? describeFares(turn) : (leg) => wording.weekdays(leg.weekdays));
}

/** How long the train takes over the journey at hand, which a list of stops does not tell. */
function sayRide(turn: Turn, train: Train): void {
  const { from, to, isBackwards } = stopsOfJourney(turn, train);
  if (!from || !to || isBackwards) return;
  const times = { departure: from.departure, arrival: to.arrival, estimated: from.estimated || to.estimated };
  const ride = { ...train, ...times, origin: from.station, destination: to.station };
  turn.reply.sayAsIs(legLine(turn, { ...ride, departures: undefined, from: undefined }));
}

/** The trains between two places, or one train's timetable. */
export async function showSchedule(turn: Turn): Promise<void> {
  const { slots, given, wording } = turn;
  const hasTrain = slots.train || given.has('pnr') || given.has('own');
  if (!hasTrain && !slots.origin && !slots.destination) throw new Question('train', [], 'ask.train_or_route');
  const isAboutRoute =
    (given.has('origin') && given.has('destination')) || (slots.page !== undefined && slots.destination);
  if (!hasTrain || (isAboutRoute && !given.has('station'))) return showTrainsBetween(turn);

  const { train } = await needTrain(turn);
  turn.passOver('date', 'window');
  turn.forget('page');
  const origin = wording.station(train.stops[0]!.station);
  turn.say('timetable', { train: wording.train(train), origin, days: wording.weekdays(train.weekdays) });
  for (const note of serviceNotes(wording, train)) turn.reply.sayAsIs(note);
  sayRide(turn, train);
  if (!sayStop(turn, train)) for (const stop of train.stops) turn.reply.sayAsIs(stopLine(turn, stop));
}
