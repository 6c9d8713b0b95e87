import { sentences } from '@bolchal/text';
import { PARAGRAPH_BREAK } from './paragraphs';

const MOST_NOTE_LINES = 15;
const MOST_MISSED = 2;
// A numbered paragraph has a stop after its number, and a wrapped line goes on in lower case.
const NOTE_START = /^([1-9]\d{0,2})(?:$| ?(?=[\p{Lu}\p{Lo}([“"‘])| (?=\d))/u;
// The text layer does not say that a mark is raised. It ends a word, or stands first on its line.
const markPattern = (number: number): RegExp =>
  new RegExp(
    String.raw`(?:(?<=[\p{L}\p{M}][\p{Ll}\p{Lo}\p{M}][.,;:]?|[)\]”’"][.,;:]?)(?<!\b(?:Nos?|Rs|Exh?|Secs?|Section|Art|Article|Rule|Order|[Pp]ara)\.?)|^(?=\d+$))${number}(?![\p{L}\d/-]|[.,]\d)`,
    'u',
  );

type Note = { readonly line: number; readonly number: number };

/** The notes that open at `first`, numbered in order. */
function notesFrom(lines: readonly string[], first: number): Note[] {
  const notes: Note[] = [];
  for (let line = first; line < lines.length; line++) {
    const number = Number(NOTE_START.exec(lines[line]!)?.[1]);
    if (line === first || number === notes.at(-1)!.number + 1) notes.push({ line, number });
  }
  return notes;
}

/** A number alone on its line opens a note only if no later line opens that note. */
const isMarkAlone = (lines: readonly string[], at: number): boolean =>
  lines.slice(at + 1).some((line) => NOTE_START.exec(line)?.[1] === lines[at]);

/** The lines without the notes' marks, if the first note has one. */
function withoutMarks(lines: readonly string[], notes: readonly Note[]): string[] | undefined {
  const body = [...lines];
  let from = 0;
  for (const [index, { number }] of notes.entries()) {
    const mark = markPattern(number);
    const line = body.findIndex((text, at) => at >= from && mark.test(text));
    if (line < 0 && index === 0) return undefined;
    if (line < 0) continue;
    body[line] = body[line]!.replace(mark, '');
    from = line;
  }
  return body.filter(Boolean);
}

/** The notes go before the page's last sentence, which may run on to the next page. */
function withNotes(body: readonly string[], lines: readonly string[], notes: readonly Note[]): string[] {
  const paragraphs = notes.map(({ line }, at) => lines.slice(line, notes[at + 1]?.line).join(' '));
  const text = body.join('\n');
  const last = sentences(text).at(-1)?.start ?? 0;
  const [before, after] = [text.slice(0, last), text.slice(last)].map((part) => part.match(/\S(?:.*\S)?/g) ?? []);
  const apart = [PARAGRAPH_BREAK, ...paragraphs.flatMap((note) => [note, PARAGRAPH_BREAK])];
  return last ? [...before!, ...apart, ...after!] : [...body, ...apart];
}

/** Each page's lines with its footnotes as paragraphs of their own, and their marks taken out of the sentences. */
export function withFootnotesApart(pages: readonly (readonly string[])[]): (readonly string[])[] {
  let next = 1;
  return pages.map((lines) => {
    for (let first = Math.max(1, lines.length - MOST_NOTE_LINES); first < lines.length; first++) {
      const notes = notesFrom(lines, first);
      const { number } = notes[0]!;
      // Notes count on through the document or start again on each page, and a few may have been missed.
      const isDue = number === 1 || (number >= next && (number <= next + MOST_MISSED || notes.length > 1));
      const body = isDue && !isMarkAlone(lines, first) && withoutMarks(lines.slice(0, first), notes);
      if (!body) continue;
      next = notes.at(-1)!.number + 1;
      return withNotes(body, lines, notes);
    }
    return lines;
  });
}
