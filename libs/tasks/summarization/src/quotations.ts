import type { EncoderWord } from '@bolchal/encoder';
import { isWord } from './term-vectors';

// A mark that stays open for longer has lost its partner.
const LONGEST_QUOTATION = 60;

/** A mark opens a quotation if it clings to what follows it, and not to a word before it. */
function opensQuotation(sentence: readonly EncoderWord[], at: number): boolean {
  const { start, end } = sentence[at]!;
  const before = sentence[at - 1];
  const clingsToWord = before?.end === start && isWord(before.form);
  return sentence[at + 1]?.start === end && !clingsToWord && !';,)'.includes(sentence[at + 1]!.form);
}

/** The share of each sentence that stands between quotation marks, which may be in other sentences. */
export function quotedShares(sentences: readonly (readonly EncoderWord[])[]): number[] {
  const isQuoted = new Uint8Array(sentences.reduce((total, { length }) => total + length, 0));
  const open: { sentence: number; word: number }[] = [];
  let word = 0;
  sentences.forEach((words, sentence) => {
    words.forEach(({ form }, at) => {
      if (form === '"' && opensQuotation(words, at)) open.push({ sentence, word });
      else if (form === '"') {
        const opener = open.pop();
        if (opener && sentence - opener.sentence <= LONGEST_QUOTATION) isQuoted.fill(1, opener.word, word + 1);
      }
      word++;
    });
  });

  let end = 0;
  return sentences.map(({ length }) => {
    end += length;
    return isQuoted.subarray(end - length, end).reduce((total, each) => total + each, 0) / (length || 1);
  });
}
