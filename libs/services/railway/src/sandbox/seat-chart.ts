import type { BerthPreference, Place, Quota, TravelClass } from '../model';
import { berthType, suits } from './berths';
import type { Rules } from './rules';
import type { Coach } from './timetable';

export type Seat = { readonly coach: string; readonly berth: number };
/** From one stop's position up to a later one's. */
export type Reach = { readonly from: number; readonly to: number };
export type Holder = Reach & {
  readonly pnr: string;
  readonly position: number;
  readonly quota: Quota;
  readonly preference: BerthPreference | null;
  seat?: Seat;
};

const overlap = (left: Reach, right: Reach): boolean => left.from < right.to && right.from < left.to;
const seatName = ({ coach, berth }: Seat): string => `${coach}/${berth}`;

/** One quota of one class on one run. A seat is sold again for each part of the route on which it is empty. */
export class SeatChart {
  private readonly seats: Seat[];
  private readonly racPlaces: number;
  private readonly waitingPlaces: number;

  /** `holders` are all of the class's passengers, in the order in which they booked. */
  constructor(
    allCoaches: readonly Coach[],
    private readonly travelClass: TravelClass,
    private readonly quota: Quota,
    private readonly holders: Holder[],
    rules: Rules,
  ) {
    const { perCoach, racPerCoach, waitingShare } = rules.seats;
    const coaches = allCoaches.filter(({ classes }) => classes.includes(travelClass));
    const all = coaches.flatMap(({ name, classes }) => {
      const berths = (each: TravelClass): number => Math.floor(perCoach[each] / classes.length);
      const before = classes[0] === travelClass ? 0 : berths(classes[0]!);
      return Array.from({ length: berths(travelClass) }, (_, index) => ({ coach: name, berth: before + index + 1 }));
    });
    const general =
      all.length - Math.floor(rules.tatkal.charges[travelClass] ? all.length * rules.tatkal.seatShare : 0);
    this.seats = quota === 'general' ? all.slice(0, general) : all.slice(general);
    this.racPlaces = quota === 'general' ? coaches.length * racPerCoach[travelClass] : 0;
    this.waitingPlaces = Math.ceil(this.seats.length * waitingShare);
  }

  freeSeats(reach: Reach): Seat[] {
    const taken = new Set(
      this.holders.flatMap((each) => (each.seat && overlap(each, reach) ? seatName(each.seat) : [])),
    );
    return this.seats.filter((seat) => !taken.has(seatName(seat)));
  }

  room(reach: Reach): { free: number; rac: number; waiting: number } {
    const queued = this.queue(reach).length;
    return {
      free: this.freeSeats(reach).length,
      rac: Math.max(0, this.racPlaces - queued),
      waiting: Math.max(0, this.waitingPlaces - Math.max(0, queued - this.racPlaces)),
    };
  }

  /** RAC and the waiting list are one queue, so everyone moves up when somebody ahead leaves it. */
  place(holder: Holder): Place {
    if (holder.seat)
      return { standing: 'confirmed', ...holder.seat, berthType: berthType(this.travelClass, holder.seat.berth) };
    const position = this.queue(holder).indexOf(holder) + 1;
    return position <= this.racPlaces
      ? { standing: 'rac', position }
      : { standing: 'waiting', position: position - this.racPlaces };
  }

  /** Gives free seats to those who wait, in their order, and returns them. */
  seatWaiting(): Holder[] {
    return this.queue({ from: -Infinity, to: Infinity }).filter((holder) => (holder.seat = this.chooseSeat(holder)));
  }

  /** The wish counts most, then leaving companions what they wish for, then sitting in their coach. */
  private chooseSeat(holder: Holder): Seat | undefined {
    const party = this.holders.filter((each) => each.pnr === holder.pnr && each !== holder);
    const pleases = ({ preference }: Holder, seat: Seat): boolean =>
      suits(preference, berthType(this.travelClass, seat.berth));
    const wishes = [
      (seat: Seat) => pleases(holder, seat),
      (seat: Seat) => !party.some((each) => !each.seat && pleases(each, seat)),
      (seat: Seat) => party.some((each) => each.seat?.coach === seat.coach),
    ];
    return wishes.reduce((seats, wish) => (seats.some(wish) ? seats.filter(wish) : seats), this.freeSeats(holder))[0];
  }

  private queue(reach: Reach): Holder[] {
    return this.holders.filter((each) => !each.seat && each.quota === this.quota && overlap(each, reach));
  }
}
