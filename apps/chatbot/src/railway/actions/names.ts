/** What a flow can do, by the name that flows.yml gives it. */
export const ACTION_NAMES = [
  'showBooking',
  'listBookings',
  'showRefund',
  'showSchedule',
  'showDepartures',
  'showAvailability',
  'showFares',
  'showPlatform',
  'showCoach',
  'showPosition',
  'answer',
  'book',
  'bookTatkal',
  'cancel',
  'orderFood',
  'complain',
  'showComplaints',
] as const;
export type Action = (typeof ACTION_NAMES)[number];
