import type { Change } from '../../understanding/consent';
import { answer } from './answer';
import { book, bookTatkal } from './book';
import { complain } from './complain';
import type { Action } from './names';
import { showAvailability, showFares } from './offers';
import { orderFood } from './order-food';
import { cancel, showBooking } from './tickets';
import { showPlatform, showPosition, showSchedule } from './trains';

export const ACTIONS = {
  showBooking,
  showSchedule,
  showAvailability,
  showFares,
  showPlatform,
  showPosition,
  answer,
  book,
  bookTatkal,
  cancel,
  orderFood,
  complain,
} satisfies Record<Action, unknown>;

/** What each of those that must be confirmed would bring about. */
export const ACTION_CHANGES: Partial<Record<Action, Change>> = {
  book: 'book',
  bookTatkal: 'book',
  cancel: 'cancel',
  orderFood: 'orderFood',
};

/** Those that a stray value must never set off again. */
export const ONE_OFF_ACTIONS: readonly Action[] = ['book', 'bookTatkal', 'cancel', 'orderFood', 'complain', 'answer'];
