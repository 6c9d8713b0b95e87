import { z } from 'zod';

/** The forms of language that an assistant replies in. */
export const FORMS = ['english', 'hindi', 'hinglish', 'marathi'] as const;
export type Form = (typeof FORMS)[number];

export const LOCALES: Record<Form, string> = {
  english: 'en-IN',
  hindi: 'hi-IN',
  hinglish: 'en-IN',
  marathi: 'mr-IN-u-nu-latn',
};

const NEAREST: Record<Form, Form[]> = {
  english: ['hinglish', 'hindi', 'marathi'],
  hindi: ['hinglish', 'english', 'marathi'],
  hinglish: ['english', 'hindi', 'marathi'],
  marathi: ['hindi', 'hinglish', 'english'],
};
const PLACEHOLDER = /\{(\w+)\}/g;

export type Texts = Readonly<Record<Form, string>>;

const words = z.string().trim().min(1);

/** One text for everybody, or one for each of some forms. A form that is left out gets the nearest that is there. */
export const textsSchema: z.ZodType<Texts> = z
  .union([words.transform((english) => ({ english })), z.partialRecord(z.enum(FORMS), words)])
  .refine((given) => Object.keys(given).length > 0, 'Write it in at least one form')
  .transform((given: Partial<Texts>) => {
    const nearest = (form: Form): string => [form, ...NEAREST[form]].map((each) => given[each]).find(Boolean)!;
    return Object.fromEntries(FORMS.map((form) => [form, nearest(form)])) as Texts;
  });

export const placeholdersIn = (texts: Texts): string[] =>
  Object.values(texts).flatMap((text) => Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name!));

export const fillIn = (text: string, write: (name: string) => string): string =>
  text.replace(PLACEHOLDER, (_, name: string) => write(name));
