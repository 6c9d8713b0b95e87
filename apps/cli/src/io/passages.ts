import { readDocument, type DocumentLimits } from '@bolchal/documents';
import { readTextRows, showPlace } from '@bolchal/tables';
import { checkText, sentences, type Passage } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';
import { findFiles, isFolder } from './find-files';
import { tableOptions, type TableFlags } from '../options/options';
import { printable } from './terminal';

type Flags = TableFlags & DocumentLimits & { maxCharacters: number };

// About what one embedding can hold.
const CHARACTERS_IN_PASSAGE = 500;
// A shorter paragraph is a heading or a question, and belongs with what follows it.
const LEAST_CHARACTERS = 60;

async function passagesIn(file: string, flags: Flags): Promise<Passage[]> {
  const { text, pages } = await readDocument(file, flags);
  const ranges: { start: number; end: number }[] = [];
  for (const { start, end } of sentences(text)) {
    const last = ranges.at(-1);
    const isNewParagraph =
      last && /\n\s*\n/.test(text.slice(last.end, start)) && last.end - last.start >= LEAST_CHARACTERS;
    if (!last || isNewParagraph || end - last.start > CHARACTERS_IN_PASSAGE) ranges.push({ start, end });
    else last.end = end;
  }
  return ranges.map(({ start, end }) => {
    checkText(text.slice(start, end), flags.maxCharacters, `The sentence at offset ${start}`);
    return {
      text: text.slice(start, end),
      file,
      start,
      end,
      page: pages && pages.findLastIndex((first) => first <= start) + 1,
    };
  });
}

/** A table's rows, or the passages of a document or of a folder's. What cannot be read is named, and left out. */
export async function readPassages(path: string, flags: Flags): Promise<Passage[]> {
  if (/\.(?:pdf|docx|md)$/i.test(path)) return passagesIn(path, flags);
  const passages: Passage[] = [];
  const leaveOut = (error: unknown, place = ''): void => {
    if (!(error instanceof BolchalError)) throw error;
    console.error(`Left out: ${printable(place + error.message)}`);
  };
  if (await isFolder(path)) {
    for (const { file } of await findFiles([path], 'documents')) {
      await passagesIn(file, flags).then(
        (found) => found.forEach((passage) => passages.push(passage)),
        (error: unknown) => leaveOut(error, `${file}: `),
      );
    }
  } else {
    for await (const source of readTextRows(path, tableOptions(flags))) {
      try {
        if ('error' in source) throw source.error;
        const { text, row, sheet, fields } = source;
        checkText(text, flags.maxCharacters, `The text of row ${showPlace(source)}`);
        passages.push({ text, row, ...(sheet && { sheet }), ...(Object.keys(fields).length && { input: fields }) });
      } catch (error) {
        leaveOut(error);
      }
    }
  }
  if (!passages.length) throw new BolchalError('invalid_input', `"${path}" holds no text to search.`);
  return passages;
}
