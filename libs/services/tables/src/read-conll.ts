import { BolchalError } from '@bolchal/text';
import { readTable } from './read-table';

export type ConllToken = { readonly text: string; readonly tag: string };

/** Streams a CoNLL file's sentences: a word first and its tag last on each line, and empty lines between sentences. */
export async function* readConll(path: string): AsyncGenerator<ConllToken[]> {
  let sentence: ConllToken[] = [];
  let lastRow = 0;
  for await (const { row, fields, error } of readTable(path, { format: 'text' })) {
    if (error) throw error;
    // The reader passes over empty lines, so a gap in the numbers is the end of a sentence.
    if (row > lastRow + 1 && sentence.length) {
      yield sentence;
      sentence = [];
    }
    lastRow = row;
    const line = String(fields.text).trim();
    const isComment = !sentence.length && line.startsWith('# ') && !/ (?:O|[A-Z]-\w+)$/.test(line);
    if (isComment || line.startsWith('-DOCSTART-')) continue;
    const [text, ...others] = line.split(/[\t ]+/);
    if (!others.length) {
      const remedy = 'Write a word, then a tab or a space, then its tag.';
      throw new BolchalError('invalid_input', `Line ${row} of "${path}" has no tag. ${remedy}`);
    }
    sentence.push({ text: text!, tag: others.at(-1)! });
  }
  if (sentence.length) yield sentence;
}
