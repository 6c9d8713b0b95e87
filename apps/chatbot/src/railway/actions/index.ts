import type { Flow } from '@bolchal/dialogue';
import type { Change } from '../../understanding/consent';
import type { WorkingSlot } from '../slots';
import type { Turn } from '../turn';
import { answer } from './answer';
import { book, bookTatkal } from './book';
import { cancel, showRefund } from './cancel';
import { complain, showComplaints } from './complain';
import { showDepartures } from './departures';
import { fitJourney, fitWholeRun } from './fit-journey';
import type { Action } from './names';
import { showAvailability, showFares } from './offers';
import { orderFood } from './order-food';
import { showSchedule } from './schedule';
import { listBookings, showBooking } from './tickets';
import { showCoach, showPlatform, showPosition } from './trains';

type Entry = {
  readonly kind: Flow['kind'];
  readonly carries: readonly WorkingSlot[];
  /** Checks the slots of an earlier topic, before the flow's own questions. */
  readonly prepare?: (turn: Turn) => Promise<void>;
  readonly run: (turn: Turn) => Promise<void>;
  /** What it would bring about, once that is confirmed. */
  readonly change?: Change;
  readonly follows?: Change;
};

const ROUTE = ['origin', 'destination', 'train'] as const;
const JOURNEY = [...ROUTE, 'date', 'window', 'rank', 'class', 'quota'] as const;
const TICKET = ['pnr', 'chosenPnr'] as const;
const BOOKING = {
  kind: 'task',
  change: 'book',
  carries: [...JOURNEY, 'passengers', 'travellers', 'berth', 'booked'],
  prepare: fitJourney,
} as const;

export const ACTIONS: Readonly<Record<Action, Entry>> = {
  showBooking: { kind: 'enquiry', carries: TICKET, run: showBooking },
  listBookings: { kind: 'enquiry', carries: [], run: listBookings },
  showRefund: { kind: 'enquiry', carries: [], run: showRefund },
  showSchedule: { kind: 'enquiry', carries: [...ROUTE, 'date', 'window'], prepare: fitJourney, run: showSchedule },
  showDepartures: { kind: 'enquiry', carries: ['origin'], run: showDepartures },
  showAvailability: { kind: 'enquiry', carries: JOURNEY, prepare: fitWholeRun, run: showAvailability },
  showFares: { kind: 'enquiry', carries: JOURNEY, prepare: fitWholeRun, run: showFares },
  showPlatform: { kind: 'enquiry', carries: [...ROUTE, ...TICKET, 'station'], run: showPlatform },
  showCoach: { kind: 'enquiry', carries: [...ROUTE, ...TICKET, 'coach'], run: showCoach },
  showPosition: { kind: 'enquiry', carries: [...ROUTE, ...TICKET], run: showPosition },
  answer: { kind: 'aside', carries: [], run: answer },
  book: { ...BOOKING, run: book },
  bookTatkal: { ...BOOKING, run: bookTatkal },
  cancel: { kind: 'task', change: 'cancel', carries: TICKET, run: cancel },
  orderFood: { kind: 'task', change: 'orderFood', follows: 'book', carries: TICKET, run: orderFood },
  complain: { kind: 'task', carries: ['train', 'pnr', 'coach', 'seat', 'complaint'], run: complain },
  showComplaints: { kind: 'enquiry', carries: [], run: showComplaints },
};
