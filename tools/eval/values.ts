import { findDates, findMoney } from '@bolchal/values';
import type { EvaluationOptions, Figure } from './figure';
import { readData } from './read-data';
import { evenSample, inTestFifth } from './splits';

/** `key` is the input as the set gives it, and decides the test fifth. */
export type ValueCase = { key: string; text: string; isRight: () => boolean };

type Sum = { amount: number; currency?: string };

type Spec = {
  Input: string;
  Context?: { ReferenceDateTime: string };
  NotSupported?: string;
  NotSupportedByDesign?: string;
  Results: {
    TypeName?: string;
    Value?: { FutureResolution?: { date?: string }; PastResolution?: { date?: string } };
    Resolution?: { value?: string | null; unit?: string; isoCurrency?: string; values?: { value?: string }[] };
  }[];
};

/** The units for which Recognizers-Text gives no code, and their size in major units. */
const UNITS: Record<string, [currency: string, size: number]> = {
  Dollar: ['USD', 1],
  Cent: ['USD', 0.01],
  Pound: ['GBP', 1],
  Pence: ['GBP', 0.01],
  Penny: ['GBP', 0.01],
  Rupee: ['INR', 1],
  Paisa: ['INR', 0.01],
};

const SIGNS: Record<string, string> = {
  '₹': 'INR',
  रुपये: 'INR',
  $: 'USD',
  '£': 'GBP',
  '€': 'EUR',
  '¥': 'JPY',
  元: 'CNY',
  '₩': 'KRW',
  '₺': 'TRY',
  '৳': 'BDT',
  '₦': 'NGN',
  '₴': 'UAH',
};

const SCALES: Record<string, number> = { million: 1e6, billion: 1e9, trillion: 1e12 };

const foldSpelling = (word: string): string =>
  word.normalize('NFD').replace('़', '').replace('म्ब', 'ंब').replace('तू', 'टू');

const MONTHS = new Map(
  ['en', 'hi'].flatMap((locale) =>
    Array.from({ length: 12 }, (_, index): [string, number] => {
      const name = new Date(2020, index, 15).toLocaleString(locale, { month: 'long' });
      return [foldSpelling(name.toLowerCase()), index + 1];
    }),
  ),
);

function moneyCase(key: string, text: string, sums: readonly Sum[]): ValueCase {
  const isRight = (): boolean => {
    const found = findMoney(text).map(({ value }) => value);
    const agrees = ({ amount, currency }: Sum, index: number): boolean =>
      Math.abs(found[index]!.amount - amount) < 1e-6 && (currency === undefined || found[index]!.currency === currency);
    return found.length === sums.length && sums.every(agrees);
  };
  return { key, text, isRight };
}

/** `accepted` holds, for each date in order, the ISO endings that are right; none means that it must have no value. */
function dateCase(key: string, text: string, now: Date, accepted: readonly (readonly string[])[]): ValueCase {
  const wanted = accepted.filter((endings) => endings.length > 0);
  const isRight = (): boolean => {
    const found = findDates(text, { now }).flatMap(({ value }) => value?.date ?? []);
    return (
      found.length === wanted.length && found.every((date, index) => wanted[index]!.some((end) => date.endsWith(end)))
    );
  };
  return { key, text, isRight };
}

/** Leaves out the cases that the set's own reference implementation skips, whose values may be wrong. */
function readSpecs(data: string, name: string): Spec[] {
  const specs = JSON.parse(readData(data, `ner/recognizers-text-hi/${name}.json.gz`)) as Spec[];
  return specs.filter((spec) => !/dotnet/i.test(`${spec.NotSupported} ${spec.NotSupportedByDesign}`));
}

function recognizersMoney({ Input, Results }: Spec): ValueCase {
  const sums = Results.flatMap(({ Resolution: { value, unit = '', isoCurrency } = {} }): Sum[] => {
    const [currency, size] = UNITS[unit] ?? [isoCurrency?.startsWith('_') ? undefined : isoCurrency, 1];
    return value ? [{ amount: Number(value) * size, currency }] : [];
  });
  return moneyCase(Input, Input, sums);
}

function recognizersDate({ Input, Context, Results }: Spec): ValueCase {
  const accepted = Results.map(({ Value, Resolution }) =>
    (Resolution?.values?.map(({ value }) => value) ?? [Value?.FutureResolution?.date, Value?.PastResolution?.date])
      // The set marks an impossible date as "not resolved" or as the year 1.
      .filter((date): date is string => /^[12]\d{3}-/.test(date ?? '')),
  );
  return dateCase(Input, Input, new Date(`${Context?.ReferenceDateTime.slice(0, 10)}T12:00:00+05:30`), accepted);
}

type Pair = { key: string; spoken: string; written: string };

function readPairs(data: string, kind: string): Pair[] {
  return ['hi-itn', 'hi-tn', 'hi_en-itn'].flatMap((prefix) =>
    readData(data, `ner/nemo-hi-amounts-dates/${prefix}-${kind}.txt.gz`)
      .split(/\r?\n/)
      .filter(Boolean)
      .map((line) => {
        const [key = '', other = ''] = line.split('~');
        const [spoken, written] = prefix === 'hi-tn' ? [other, key] : [key, other];
        return {
          key,
          spoken,
          written: written.trim().replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966)),
        };
      }),
  );
}

function nemoMoney({ key, spoken, written }: Pair): ValueCase {
  const sums = written.split(' और ').map((sum): Sum => {
    const [, sign = '', digits = '', word = ''] = /^(\D*)([\d.,]*) ?(.*)$/.exec(sum)!;
    const amount = Number(digits.replaceAll(',', '')) * (SCALES[word] ?? 1);
    return sign === 'p' ? { amount: amount / 100, currency: 'INR' } : { amount, currency: SIGNS[sign || word] };
  });
  return moneyCase(key, spoken, sums);
}

/** Only rows that give a month: centuries, eras, spans of years and bare numbers have no one ISO date. */
function nemoDate({ key, spoken, written }: Pair): ValueCase[] {
  const numbers = written.match(/\d+/g) ?? [];
  const year = numbers.find((digits) => digits.length === 4);
  const small = numbers.filter((digits) => digits.length <= 2).map(Number);
  let month = written
    .split(/[\s,]+/)
    .map((word) => MONTHS.get(foldSpelling(word)))
    .find(Boolean);
  if (month === undefined && /^\d\d?-(?:\d\d?-)?\d+$/.test(written)) {
    month = (small.at(-1)! > 12 ? small.shift() : small.pop())!;
  }
  if (month === undefined) return [];
  const [day] = small;
  const isPossible = day === undefined || new Date(Date.UTC(Number(year ?? 2020), month - 1, day)).getUTCDate() === day;
  const ending = [year ?? '', month, ...small.slice(0, 1)].map((part, index) =>
    index ? String(part).padStart(2, '0') : part,
  );
  return [dateCase(key, spoken, new Date('2026-03-10'), [isPossible ? [ending.join('-')] : []])];
}

export function readValueCases(data: string): Record<string, ValueCase[]> {
  const singleDays = ['Hindi-DateTimeModel', 'EnglishOthers-DateTimeModel']
    .flatMap((name) => readSpecs(data, name))
    .filter(({ Results }) => Results.every(({ TypeName }) => TypeName === 'datetimeV2.date'));
  return {
    'recognizers-text-hi money': ['Hindi-CurrencyModel', 'English-CurrencyModel']
      .flatMap((name) => readSpecs(data, name))
      .map(recognizersMoney),
    'recognizers-text-hi dates': [...readSpecs(data, 'Hindi-DateParser'), ...singleDays].map(recognizersDate),
    'nemo-hi-amounts-dates money': readPairs(data, 'money').map(nemoMoney),
    'nemo-hi-amounts-dates dates': readPairs(data, 'date').flatMap(nemoDate),
  };
}

/** The share of cases with every value right and none extra. The rules were written against all but the test fifth. */
export async function evaluate({ data, sample }: EvaluationOptions): Promise<Figure[]> {
  const sets = Object.entries(readValueCases(data));
  const figure = (set: string, all: readonly ValueCase[]): Figure => {
    const cases = evenSample(all, sample);
    const right = cases.filter(({ isRight }) => isRight()).length;
    return { area: 'Entities', set, measure: 'values right', value: right / cases.length, rows: cases.length };
  };
  return [...sets, ['money and dates together', sets.flatMap(([, cases]) => cases)] as const].flatMap(
    ([name, cases]) => [
      figure(
        `${name}, fifth`,
        cases.filter(({ key }) => inTestFifth(key)),
      ),
      figure(`${name}, whole`, cases),
    ],
  );
}
