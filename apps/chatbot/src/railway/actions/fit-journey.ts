import { Refusal, type Train } from '@bolchal/railway';
import { isTrainNumber } from '../slots';
import type { Turn } from '../turn';

type Stop = Train['stops'][number];

/** The train's stop at a station, or else at another of that city's. */
export function stopAt(turn: Turn, { stops }: Train, code?: string): Stop | undefined {
  const codes = code ? turn.world.directory.stations.stationsInCity(code) : [];
  return codes.map((each) => stops.find(({ station }) => station === each)).find(Boolean);
}

/** The train's stops at the journey's ends, and whether it runs the other way. */
export function stopsOfJourney(turn: Turn, train: Train): { from?: Stop; to?: Stop; isBackwards: boolean } {
  const [from, to] = [turn.slots.origin, turn.slots.destination].map((code) => stopAt(turn, train, code));
  return { from, to, isBackwards: !!from && !!to && from.departure >= to.arrival };
}

async function findTrain({ slots: { train }, world }: Turn): Promise<Train | undefined> {
  if (!train || !isTrainNumber(train)) return undefined;
  return world.railway.train({ train }).catch((error: unknown) => {
    if (error instanceof Refusal && error.reason === 'unknown_train') return undefined;
    throw error;
  });
}

/** A route from an earlier topic is kept only if the train serves it, and a new wish reopens the choice of train. */
export async function fitJourney(turn: Turn): Promise<void> {
  const { slots, given, carried } = turn;
  const wishes = ['window', 'rank', 'page', ...(slots.rank ? ['class'] : [])];
  if (!given.has('train') && wishes.some((slot) => given.has(slot))) turn.forget('train');
  const ends = (['origin', 'destination'] as const).filter((end) => carried.has(end));
  const train = ends.length ? await findTrain(turn) : undefined;
  if (!train) return;
  const { from, to, isBackwards } = stopsOfJourney(turn, train);
  const isServed = (!slots.origin || from) && (!slots.destination || to) && !isBackwards;
  if (!isServed) turn.forget(...ends);
}

/** An enquiry about a train with no stations is about its whole run. */
export async function fitWholeRun(turn: Turn): Promise<void> {
  await fitJourney(turn);
  const train = turn.slots.origin || turn.slots.destination ? undefined : await findTrain(turn);
  if (!train) return;
  Object.assign(turn.slots, { origin: train.stops[0]!.station, destination: train.stops.at(-1)!.station });
  turn.passOver('origin', 'destination');
}
