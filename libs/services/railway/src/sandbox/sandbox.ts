import type { Store } from '@bolchal/store';
import { localDate, localTime } from '../clock';
import { readSample } from '../import/sample';
import { saveSample } from '../import/save';
import type { ComplaintChanges, FiledComplaint } from '../model';
import { OPTIONAL_OPERATIONS, type Railway } from '../railway';
import { cancelledBookings, openBookings, readBooking } from './bookings';
import { cancel, refund } from './cancelling';
import { addToComplaint, complain, listComplaints, ownComplaints, updateComplaint, type Listing } from './complaints';
import { connections } from './connections';
import type { Context } from './context';
import { departures } from './departures';
import { nearby } from './nearby';
import { menu, orderFood } from './on-board';
import { position } from './position';
import { NO_FEED, watchFeed, type LiveFeed } from './realtime';
import { readRules } from './rules';
import { schedule } from './schedule';
import { legSearch } from './search';
import { book, fares, offers } from './selling';
import { openTables } from './tables';
import { readDirectory } from './timetable';

export type SandboxSettings = {
  readonly rulesFile: string;
  /** The timetable to use until one is imported. */
  readonly sampleFile: string;
  readonly clock: () => Date;
  /** A GTFS-Realtime feed of trip updates. */
  readonly realtime?: { readonly url: string; readonly onFailure: (error: Error) => void };
};

export type Sandbox = Railway & {
  /** For staff: everyone's complaints. */
  complaints(count: number, skipped: number, listing?: Listing): Promise<FiledComplaint[]>;
  /** For staff. It refuses with `unknown_complaint`. */
  updateComplaint(reference: string, changes: ComplaintChanges): Promise<FiledComplaint>;
};

const ABILITIES = { operations: Object.keys(OPTIONAL_OPERATIONS), berthPreference: true, complaintFields: true };

/** A whole railway in SQL, whose tickets are not real. */
export async function openSandbox(store: Store, settings: SandboxSettings): Promise<Sandbox> {
  const { clock, realtime } = settings;
  const rulesOn = await readRules(settings.rulesFile);
  const db = await openTables(store);
  await saveSample(db, await readSample(settings.sampleFile));
  const readFeed = realtime && watchFeed(realtime.url, realtime.onFailure);
  const live = async (): Promise<LiveFeed> => readFeed?.(clock()) ?? NO_FEED;
  const search = legSearch();
  const context = (): Context => ({ db, now: localTime(clock()), rules: rulesOn(localDate(clock())) });

  return {
    async about() {
      const { version, sample, until } = await db.selectFrom('timetable').selectAll().executeTakeFirstOrThrow();
      const { mostPassengers, tatkal } = context().rules;
      const timetable = { version, sample: sample === 1, timetableUntil: until ?? undefined };
      return { sandbox: true, ...timetable, mostPassengers, tatkalOpens: tatkal.opens, ...ABILITIES };
    },
    directory: () => readDirectory(db),
    train: (input) => schedule(context(), input),
    search: async (input) => search(context(), input, input.date ? await live() : NO_FEED),
    connections: async (input) => connections(context(), input, await live()),
    departures: async (input) => departures(context(), input, await live()),
    nearby: (input) => nearby(db, input),
    position: async (input) => position(context(), input, await live()),
    fares: (input) => fares(context(), input),
    offers: async (input) => offers(context(), input, await live()),
    book: async (input) => book(context(), input, await live()),
    booking: (input) => readBooking(context(), input),
    bookings: (input) => openBookings(context(), input),
    cancelledBookings: (input) => cancelledBookings(context(), input),
    refund: (input) => refund(context(), input),
    cancel: (input) => cancel(context(), input),
    refundTravellers: (input) => refund(context(), input, input.places),
    cancelTravellers: (input) => cancel(context(), input, input.places),
    menu: (input) => menu(context(), input),
    orderFood: (input) => orderFood(context(), input),
    complain: (input) => complain(context(), input),
    addToComplaint: (input) => addToComplaint(context(), input),
    ownComplaints: (input) => ownComplaints(context(), input),
    complaints: (count, skipped, listing) => listComplaints(context(), count, skipped, listing),
    updateComplaint: (reference, changes) => updateComplaint(context(), reference, changes),
  };
}
