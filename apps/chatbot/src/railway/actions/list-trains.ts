import { wholeDays, type Leg, type TrainName } from '@bolchal/railway';
import { timeOfDay, type Wording } from '../../dialogue/wording';
import { describeWindow } from '../describe-slots';
import { toButton, type Choice, type Turn } from '../turn';
import { rankLegs } from './rank-legs';

const TRAINS_IN_PAGE = 5;

export type Timed = TrainName & Pick<Leg, 'departure' | 'arrival'>;

/** Says if a train leaves several times a day, or has not begun to run. */
export function serviceNotes(wording: Wording, { departures, from }: Pick<Leg, 'departures' | 'from'>): string[] {
  const times = departures?.map((minutes) => wording.clock(minutes)).join(', ');
  return [
    ...(times ? [wording.text('line.departures', { times })] : []),
    ...(from ? [wording.text('line.begins', { date: wording.date(from) })] : []),
  ];
}

export function legLine({ wording }: Turn, leg: Timed & Partial<Leg>): string {
  const times = { departure: wording.clock(leg.departure), arrival: wording.clock(leg.arrival) };
  const line = wording.text('line.leg', { train: wording.train(leg), from: leg.origin, to: leg.destination, ...times });
  const length = wording.duration(leg.arrival - leg.departure);
  return [wording.times(line, leg.estimated), ...serviceNotes(wording, leg), length].join(' · ');
}

export function showTrain(
  turn: Turn,
  train: Timed & Partial<Leg>,
  line: string,
  detail: string,
  choice?: Choice,
): void {
  const { wording } = turn;
  const { number, origin, destination, departure, arrival, estimated } = train;
  const remarks = [...(estimated ? [wording.times(timeOfDay(departure), true)] : []), ...serviceNotes(wording, train)];
  turn.reply.show({
    kind: 'train',
    text: detail ? `${line}${detail.includes('₹') ? '\n  ' : ' · '}${detail}` : line,
    number,
    name: wording.name(train),
    origin,
    destination,
    departs: timeOfDay(departure),
    arrives: timeOfDay(arrival),
    days: wholeDays(arrival) - wholeDays(departure),
    detail: [...remarks, detail].filter(Boolean).join(' · ') || undefined,
    payload: choice && toButton(choice).payload,
  });
}

export const trainChoice = ({ wording }: Turn, train: Omit<TrainName, 'origin'>): Choice => ({
  title: wording.train(train),
  slots: { train: train.number },
});

/** The page of a list that has been asked for. Past its end comes the last again. */
export function takePage<Item>(turn: Turn, items: readonly Item[]): { page: Item[]; sayRest: () => void } {
  const lastPage = Math.max(0, Math.ceil(items.length / TRAINS_IN_PAGE) - 1);
  const wanted = turn.given.has('page') || !turn.given.size ? (turn.slots.page ?? 0) : 0;
  if (wanted > lastPage) turn.say('no_more_trains');
  const number = (turn.slots.page = Math.min(wanted, lastPage));
  const left = items.length - (number + 1) * TRAINS_IN_PAGE;
  return {
    page: items.slice(number * TRAINS_IN_PAGE, (number + 1) * TRAINS_IN_PAGE),
    sayRest() {
      if (left <= 0) return;
      turn.say('more_on_request', { count: left });
      turn.reply.buttons.push(turn.reply.button('inform', 'button.more', { page: number + 1 }));
    },
  };
}

/** The best few, with a way to more. Unless another order was asked for, they stand in the order of leaving. */
export async function listTrains(
  turn: Turn,
  legs: readonly Leg[],
  describe: (leg: Leg) => Promise<string> | string,
): Promise<Choice[]> {
  const { rank, window } = turn.slots;
  const wishes = [
    window && describeWindow(turn.wording, window),
    rank && legs.length > 1 && turn.wording.text('line.rank', { rank }),
  ];
  if (wishes.some(Boolean)) turn.reply.sayAsIs(`(${wishes.filter(Boolean).join(' · ')})`);
  const { page, sayRest } = takePage(turn, await rankLegs(turn, legs));
  if (!rank) page.sort((left, right) => left.departure - right.departure);
  const details = await Promise.all(page.map(describe));
  const choices = page.map((leg) => trainChoice(turn, leg));
  for (const [at, leg] of page.entries()) showTrain(turn, leg, legLine(turn, leg), details[at]!, choices[at]);
  sayRest();
  turn.ending = { type: 'done', slot: 'train', choices: choices.map(({ slots }) => slots) };
  return choices;
}
