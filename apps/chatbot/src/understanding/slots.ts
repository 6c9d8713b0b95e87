import { CLASSES, QUOTAS } from '@bolchal/railway';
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

/** What the assistant may be waiting for. It awaits a `request` after showing what nobody has asked it to do. */
export type Asked = Slot | 'travellers' | 'dishes' | 'details' | 'request' | 'confirmation';

/** Something that was said and cannot be a slot's value. */
export type Mistake = 'impossible_date' | 'vague_date' | 'bad_pnr' | 'bad_train_number' | 'berth_choice';
