import Papa from 'papaparse';
import { readData } from './read-data';
import { inTestFifth } from './splits';

export type Post = { text: string; isHarmful: boolean };

const rowsOf = (csv: string): Record<string, string>[] =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
const table = (data: string, path: string): Record<string, string>[] =>
  rowsOf(readData(data, `moderation/${path}.csv.gz`));

/** In this set, 0 means abusive. */
export const macd = (data: string, name: string): Post[] =>
  table(data, `macd/${name}_test`).map(({ text, label }) => ({ text: text!, isHarmful: label === '0' }));

/** By the majority of the annotators. A tie has no answer, and is left out. */
export function uli(data: string, language: string): Post[] {
  const csv = readData(data, `moderation/uli-gendered-abuse/test_${language}_l3.csv.gz`)
    .replaceAll('\r\n', '\n')
    .replaceAll('\r', ' ');
  return rowsOf(csv).flatMap(({ text, ...cells }) => {
    const [yes, no] = ['1.0', '0.0'].map((vote) => Object.values(cells).filter((cell) => cell === vote).length);
    return yes === no ? [] : { text: text!, isHarmful: yes! > no! };
  });
}

export const thar = (data: string): Post[] =>
  table(data, 'thar/THAR-Dataset').flatMap(({ Comment: text, SubTask1 }) =>
    inTestFifth(text!) ? { text: text!, isHarmful: SubTask1 === 'AntiReligion' } : [],
  );

/** Fake news and defamation are not ours to judge, so posts that are only that are left out. */
export const constraint = (data: string): Post[] =>
  table(data, 'constraint-2021-hindi/test').flatMap(({ Post: text, 'Labels Set': labels }) =>
    /hate|offensive|non-hostile/.test(labels!)
      ? { text: text!.replace(/https?:\S+/g, ''), isHarmful: labels !== 'non-hostile' }
      : [],
  );

export const trac2 = (data: string, name: string): Post[] =>
  table(data, `trac-hindi/trac2_${name}_dev`).flatMap(({ Text: text, 'Sub-task A': label }) =>
    label === 'CAG' ? [] : { text: text!, isHarmful: label === 'OAG' },
  );

export const smsIndia = (data: string): Post[] =>
  table(data, 'sms-spam-india/spam_ham_india').flatMap(({ Msg: text, Label }) =>
    inTestFifth(text!) ? { text: text!, isHarmful: Label === 'spam' } : [],
  );
