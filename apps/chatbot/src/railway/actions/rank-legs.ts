import { DAY_MINUTES, Refusal, trainKind, type Leg } from '@bolchal/railway';
import { Message } from '../../understanding/message';
import { describeWindow } from '../describe-slots';
import { isTrainNumber, type Rank, type Window } from '../slots';
import type { Turn } from '../turn';

// A festival special often runs hours late, and a train with no known class cannot be sold.
const MINUTES_AGAINST_SPECIAL = 360;
const MINUTES_AGAINST_UNRESERVED = 480;
// The trains that people know a route by run every day.
const MINUTES_AGAINST_DAY_OFF = 10;

const duration = ({ departure, arrival }: Leg): number => arrival - departure;
const kindOf = (leg: Leg): string | undefined => leg.kind ?? trainKind(leg);

const usualCost = (leg: Leg): number =>
  duration(leg) +
  (7 - leg.weekdays.length) * MINUTES_AGAINST_DAY_OFF +
  (kindOf(leg) === 'special' ? MINUTES_AGAINST_SPECIAL : 0) +
  (leg.classes.length ? 0 : MINUTES_AGAINST_UNRESERVED);

function isIn(leg: Leg, { side, from, to }: Window): boolean {
  const minutes = leg[side] % DAY_MINUTES;
  return [minutes, minutes + DAY_MINUTES].some((each) => each >= from && each <= to);
}

/** A test of whether a leg is the train of this number, name or kind. */
function isTrain({ world }: Turn, name: string): (leg: Leg) => boolean {
  if (isTrainNumber(name)) return ({ number }) => number === name;
  const numbers = new Set(world.directory.trains.named(name).map(({ number }) => number));
  const speed = numbers.size ? undefined : world.config.vocabulary.trainSpeeds.within(new Message(name).words);
  const isSuperfast = (leg: Leg): boolean => speed === 'superfast' && trainKind({ ...leg, name: '' }) === speed;
  return (leg) => numbers.has(leg.number) || (!!speed && kindOf(leg) === speed) || isSuperfast(leg);
}

/** Those that fit the passenger's train and time. A wish that none fits is dropped, and the reply says so. */
export function narrow(turn: Turn, all: Leg[]): Leg[] {
  const { train } = turn.slots;
  const unwanted = [
    ...turn.ruledOut('train').map((name) => isTrain(turn, name)),
    ...turn.ruledOut('window').map((each) => (leg: Leg) => isIn(leg, each)),
  ];
  let legs = all.filter((leg) => !unwanted.some((isUnwanted) => isUnwanted(leg)));
  if (!legs.length) turn.say('no_other_train');
  if (!legs.length) legs = all;

  const chosen = train ? legs.filter(isTrain(turn, train)) : legs;
  if (train && chosen.length === 1 && !turn.given.has('window')) turn.forget('window');
  if (chosen.length) legs = chosen;
  else {
    turn.say('not_that_train', { train: train! });
    turn.forget('train');
  }
  const { window } = turn.slots;
  const timely = window ? legs.filter((leg) => isIn(leg, window)) : legs;
  if (timely.length) return timely;
  turn.say('none_at_that_time', { window: describeWindow(turn.wording, window!) });
  turn.forget('window');
  return legs;
}

async function lowestFare(turn: Turn, { number: train, origin, destination, classes }: Leg): Promise<number> {
  const { class: wanted, quota = 'general' } = turn.slots;
  const fares = await (
    classes.length ? turn.world.railway.fares({ train, origin, destination, quota }) : Promise.resolve([])
  ).catch((error: unknown) => {
    if (error instanceof Refusal && error.reason !== 'railway_down') return [];
    throw error;
  });
  const suiting = fares.filter((each) =>
    wanted ? each.class === wanted : !turn.ruledOut('class').includes(each.class),
  );
  return Math.min(Number.MAX_SAFE_INTEGER, ...suiting.map(({ fare }) => fare));
}

/** The best first: by what the passenger asked for, and otherwise the quick regular trains that can be booked. */
export async function rankLegs(turn: Turn, legs: readonly Leg[]): Promise<Leg[]> {
  const costs: Record<Rank, (leg: Leg) => number | Promise<number>> = {
    fastest: duration,
    soonest: ({ arrival }) => arrival,
    cheapest: (leg) => lowestFare(turn, leg),
    earliest: ({ departure }) => departure,
    latest: ({ departure }) => -departure,
  };
  const cost = turn.slots.rank ? costs[turn.slots.rank] : usualCost;
  const costed = await Promise.all(legs.map(async (leg) => ({ leg, cost: await cost(leg) })));
  return costed
    .sort((left, right) => left.cost - right.cost || usualCost(left.leg) - usualCost(right.leg))
    .map(({ leg }) => leg);
}
