import type { Booking } from '@bolchal/railway';
import type { Directory } from './directory';
import { wordKeys } from '../understanding/message';
import type { Slots } from './slots';

type Test = (booking: Booking) => boolean;

/** The bookings that fit all that a message says of route, day, train, class and traveller; nothing if it says none. */
export function namedBookings(
  bookings: readonly Booking[],
  said: Slots,
  text: string,
  { stations, trains }: Directory,
): Booking[] | undefined {
  const { origin, destination, date, train } = said;
  const isIn = (city: string, code: string): boolean => stations.stationsInCity(city).includes(code);
  const words = new Set(wordKeys(text));
  const hasTraveller: Test = ({ places }) =>
    places.some(({ traveller }) => traveller && words.has(wordKeys(traveller.name)[0]!));

  const tests: Test[] = [];
  if (origin) tests.push((booking) => isIn(origin, booking.origin));
  // "Patna wala" may be either end.
  if (destination) {
    tests.push((booking) => isIn(destination, booking.destination) || (!origin && isIn(destination, booking.origin)));
  }
  if (date) tests.push((booking) => booking.date === date);
  if (train) {
    const numbers = [train, ...trains.named(train).map(({ number }) => number)];
    tests.push((booking) => numbers.includes(booking.train));
  }
  if (said.class) tests.push((booking) => booking.class === said.class);
  if (bookings.some(hasTraveller)) tests.push(hasTraveller);
  return tests.length ? bookings.filter((booking) => tests.every((fits) => fits(booking))) : undefined;
}
