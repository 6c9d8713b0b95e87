// tools/train/examples/reader/README.md says what each of these means.

/** The kinds of question that an assistant may just have asked. */
export const QUESTIONS = [
  'none',
  'origin',
  'destination',
  'date',
  'class',
  'train',
  'pnr',
  'travellers',
  'dishes',
  'details',
  'confirmation',
  'value',
] as const;
export type Question = (typeof QUESTIONS)[number];

/** These only say more about another command. */
const QUALIFIERS = ['return', 'same', 'own', 'fastest', 'soonest', 'cheapest', 'earliest', 'latest'] as const;

export const COMMANDS = [
  'pnr_status',
  'my_bookings',
  'train_schedule',
  'departures',
  'ticket_booking',
  'tatkal_booking',
  'ticket_cancel',
  'refund_status',
  'seat_availability',
  'fare_enquiry',
  'platform_info',
  'coach_position',
  'live_status',
  'food_order',
  'complaint',
  'complaint_status',
  'general_query',
  'greeting',
  'thanks',
  'out_of_scope',
  'inform',
  'affirm',
  'deny',
  'wait',
  'more',
  'language',
  'human',
  'emergency',
  'distress',
  'add_traveller',
  'remove_traveller',
  ...QUALIFIERS,
] as const;
export type Command = (typeof COMMANDS)[number];

export const isQualifier = (command: string): boolean => QUALIFIERS.some((qualifier) => qualifier === command);

export const ROLES = [
  'from',
  'to',
  'at',
  'place',
  'not',
  'train',
  'date',
  'time',
  'arrival',
  'class',
  'quota',
  'pnr',
  'phone',
  'coach',
  'seat',
  'count',
  'name',
  'age',
  'gender',
  'berth',
  'item',
  'language',
] as const;
export type Role = (typeof ROLES)[number];
