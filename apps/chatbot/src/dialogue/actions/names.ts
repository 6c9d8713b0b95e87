/** What a flow can do, by the name that flows.yml gives it. */
export const ACTION_NAMES = [
  'showBooking',
  'showSchedule',
  'showAvailability',
  'showFares',
  'showPlatform',
  'showPosition',
  'answer',
  'book',
  'bookTatkal',
  'cancel',
  'orderFood',
  'complain',
] as const;
export type Action = (typeof ACTION_NAMES)[number];
