import { normalizeMapped, type Range } from '@bolchal/text';
import { findDates, findExpectedNumbers, findMoney, findPii, findSpokenDigits } from '@bolchal/values';
import { z } from 'zod';
import { LOCALES, textsSchema, type Form } from './texts';

const FOLDS = { digits: true, nasals: true, nuktas: true };
const NO_LETTER_BEFORE = '(?<![\\p{L}\\p{M}\\p{N}])';
const NO_LETTER_AFTER = '(?![\\p{L}\\p{M}\\p{N}])';

const asWholeWords = (source: string): RegExp =>
  new RegExp(`${NO_LETTER_BEFORE}(?:${source})${NO_LETTER_AFTER}`, 'giu');

const pattern = z.string().transform((source, context) => {
  try {
    return asWholeWords(source);
  } catch (error) {
    context.addIssue((error as Error).message);
    return z.NEVER;
  }
});

const choice = z.strictObject({ title: textsSchema, also: z.string().default('') }).transform(({ title, also }) => {
  const names = [...Object.values(title), ...also.split(',')].map((name) => normalizeMapped(name.trim(), FOLDS).text);
  const sources = names.filter(Boolean).map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  return { title, names: asWholeWords(sources.sort((left, right) => right.length - left.length).join('|')) };
});

const common = {
  ask: textsSchema,
  /** Whether a value from an earlier topic is used. */
  remember: z.boolean().default(false),
};
const bounds = { least: z.number().default(-Infinity), most: z.number().default(Infinity) };

export const slotSchema = z.discriminatedUnion('type', [
  z.strictObject({ ...common, type: z.enum(['text', 'phone']) }),
  z.strictObject({ ...common, ...bounds, type: z.enum(['number', 'amount']) }),
  z.strictObject({ ...common, type: z.literal('date'), when: z.enum(['past', 'future']).default('future') }),
  z.strictObject({ ...common, type: z.literal('pattern'), pattern }),
  z.strictObject({ ...common, type: z.literal('choice'), choices: z.record(z.string(), choice) }),
]);
export type DeclaredSlot = z.infer<typeof slotSchema>;

/** A value is missing where the words are of the right kind and cannot be used, such as 31 February. */
export type FoundValue = Range & { readonly value?: string | number };

function findMatches(text: string, expression: RegExp, value?: string): FoundValue[] {
  const folded = normalizeMapped(text, FOLDS);
  return Array.from(folded.text.matchAll(expression), ({ 0: written, index }) => ({
    ...folded.original({ start: index, end: index + written.length }),
    value: value ?? written.toUpperCase(),
  }));
}

function findAmounts(text: string, isAsked: boolean): FoundValue[] {
  const amounts = findMoney(text).map(({ start, end, value: { amount, amountMax, currency } }) => ({
    start,
    end,
    value: currency === 'INR' && amountMax === undefined ? amount : undefined,
  }));
  return amounts.length || !isAsked ? amounts : findExpectedNumbers(text);
}

/** The values of a slot's type in a message. Free text and bare numbers count only when they were asked for. */
export function findValues(slot: DeclaredSlot, text: string, isAsked: boolean, now: Date): FoundValue[] {
  switch (slot.type) {
    case 'text':
      return isAsked ? [{ start: 0, end: text.length, value: text.trim() }] : [];
    case 'number':
    case 'amount': {
      const found = slot.type === 'amount' ? findAmounts(text, isAsked) : isAsked ? findExpectedNumbers(text) : [];
      const isInBounds = (value: number): boolean => value >= slot.least && value <= slot.most;
      return found.map(({ value, ...range }) => (isInBounds(value as number) ? { ...range, value } : range));
    }
    case 'date':
      return findDates(text, { now, prefer: slot.when }).map(({ start, end, value }) => ({
        start,
        end,
        value: value?.date.match(/^\d{4}-\d\d-\d\d$/)?.[0],
      }));
    case 'phone':
      return findPii(text)
        .filter(({ type }) => type === 'phone')
        .map(({ start, end, text: written }) => {
          const digits = findSpokenDigits(written)[0]?.value ?? normalizeMapped(written, FOLDS).text.replace(/\D/g, '');
          return { start, end, value: digits.slice(-10) };
        });
    case 'pattern': {
      const spoken = findSpokenDigits(text).filter(({ value }) => value.match(slot.pattern)?.[0] === value);
      return spoken.length ? spoken : findMatches(text, slot.pattern);
    }
    case 'choice':
      return Object.entries(slot.choices).flatMap(([value, { names }]) => findMatches(text, names, value));
  }
}

/** Whether a button's value is one that the slot can hold. */
export function canHold(slot: DeclaredSlot, value: unknown, now: Date): boolean {
  if (slot.type === 'choice') return typeof value === 'string' && Object.hasOwn(slot.choices, value);
  return findValues(slot, String(value), true, now).some((found) => found.value === value);
}

export function writeValue(slot: DeclaredSlot | undefined, value: unknown, form: Form): string {
  if (slot?.type === 'amount') return `₹${(value as number).toLocaleString('en-IN')}`;
  if (slot?.type === 'choice') return slot.choices[value as string]?.title[form] ?? String(value);
  if (slot?.type !== 'date') return String(value);
  return new Date(value as string).toLocaleDateString(LOCALES[form], { dateStyle: 'medium', timeZone: 'UTC' });
}
