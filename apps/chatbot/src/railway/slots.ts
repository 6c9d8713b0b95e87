import { CLASSES, QUOTAS, type BerthPreference, type Complaint, type Portion, type Traveller } from '@bolchal/railway';
import { z } from 'zod';

const code = z.string().regex(/^[\w.-]{1,20}$/);

export const slotsSchema = z
  .strictObject({
    pnr: z.string().regex(/^\d{10}$/),
    /** A number, or a name that has not come down to one train yet. */
    train: z.string().min(1).max(100),
    origin: code,
    destination: code,
    /** A station that is asked about, as for a platform. */
    station: code,
    date: z.iso.date(),
    class: z.enum([...CLASSES, 'GEN']),
    quota: z.enum(QUOTAS),
    coach: code,
    platform: code,
    /** How many travel. */
    passengers: z.string().regex(/^[1-9]\d?$/),
  })
  .partial();

export type Slots = z.infer<typeof slotsSchema>;
export type Slot = keyof Slots;
export const SLOTS = slotsSchema.keyof().options;

export const RANKS = ['fastest', 'soonest', 'cheapest', 'earliest', 'latest'] as const;
export type Rank = (typeof RANKS)[number];

/** When to leave or to arrive, in minutes after midnight. */
export type Window = { readonly side: 'departure' | 'arrival'; readonly from: number; readonly to: number };

/** A traveller of whom only part may be known yet. */
export type Person = Partial<Traveller>;

/** The slots that flows use and a result does not show. */
type Unshown = {
  seat: string;
  phone: string;
  /** The day of the way back, where it was given along with the journey out. */
  dayBack: string;
  window: Window;
  rank: Rank;
  /** Which page of a list is showing. */
  page: number;
  /** Given by a message that speaks of the passenger's own ticket. */
  own: true;
  travellers: Person[];
  /** The wish of every traveller who has none of their own. */
  berth: BerthPreference;
  /** The words of a complaint or an emergency. */
  details: string;
  portions: Portion[];
  /** The places of a booking that are to be cancelled, if not all are. */
  places: number[];
  /** A PNR that the passenger picked, as against one that is only their latest. */
  chosenPnr: string;
  booked: { origin: string; destination: string; travellers: Traveller[] };
  complaint: Pick<Complaint, 'category' | 'train' | 'station'> & { reference: string; at: string };
};

export type WorkingSlots = Slots & Partial<Unshown>;
export type WorkingSlot = keyof WorkingSlots;

/** The names that an operator's slots cannot have. */
export const WORKING_SLOTS: readonly WorkingSlot[] = [
  ...SLOTS,
  ...(['seat', 'phone', 'window', 'rank', 'page', 'own', 'travellers', 'berth', 'details', 'portions'] as const),
  ...(['places', 'chosenPnr', 'booked', 'complaint', 'dayBack'] as const),
];

/** Those of the values that are slots, and that their slot can hold. Rasa may send a list or a number for one. */
export function readSlots(values: Readonly<Record<string, unknown>>): Slots {
  const given = SLOTS.map((slot) => [slot, [values[slot]].flat()[0]] as const);
  const written = given.map(([slot, value]) => [slot, typeof value === 'number' ? String(value) : value] as const);
  return Object.fromEntries(
    written.filter(([slot, value]) => value && slotsSchema.shape[slot].safeParse(value).success),
  );
}

export const isTrainNumber = (train: string): boolean => /^\d{5}$/.test(train);
