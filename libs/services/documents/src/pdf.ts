import { BolchalError, isGarbled } from '@bolchal/text';
import { PDFiumLibrary, type PDFiumDocument } from '@hyzyla/pdfium';
import { tooLarge } from '@bolchal/tables';
import type { Document, Parse } from './document';
import { withFootnotesApart } from './footnotes';
import { withoutFurniture } from './furniture';
import { openOcr, type Picture } from './ocr';
import { asParagraphs } from './paragraphs';

const MOST_PAGES = 5000;
const FEW_WORDS = 40;
// The longer side in pixels: A4 at 240 dots an inch, and a thumbnail.
const OCR_SIDE = 2800;
const THUMBNAIL_SIDE = 400;
/** The share of a thumbnail that a word darkens, at the most. */
const INK_OF_WORD = 0.0006;

const countWords = (text: string): number => text.match(/\S+/g)?.length ?? 0;

// PDFium marks a hyphen at the end of a line with U+FFFE, and some courts' files use soft hyphens for hard ones.
const splitLines = (text: string): string[] =>
  text
    .replace(/[\ufffe\u00ad]/g, '-')
    .split(/[\r\n]+/)
    .flatMap((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim() || []);

function renderPage(pdf: PDFiumDocument, index: number, side: number): Promise<Picture> {
  const page = pdf.getPage(index);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  return page.render({ scale: side / Math.max(originalWidth, originalHeight), colorSpace: 'Gray', render: 'bitmap' });
}

/** A scan has more ink than its text explains: it may have a header or a stamp as text, and nothing else. */
async function isScan(pdf: PDFiumDocument, index: number, text: string): Promise<boolean> {
  const words = countWords(text);
  if (words >= FEW_WORDS) return false;
  const { data } = await renderPage(pdf, index, THUMBNAIL_SIDE);
  const ink = data.reduce((dark, shade) => dark + Number(shade < 200), 0) / data.length;
  return ink > (words ? 0.01 + words * INK_OF_WORD : INK_OF_WORD / 2);
}

async function open(bytes: Uint8Array): Promise<PDFiumDocument> {
  return (await PDFiumLibrary.init()).loadDocument(bytes).catch((cause: Error) => {
    const problem = /password/i.test(cause.message)
      ? 'The PDF is protected by a password. Save a copy without one.'
      : 'The PDF is damaged or cut short. Download or export it again.';
    throw new BolchalError('invalid_input', problem, { cause });
  });
}

export async function readPdf(bytes: Uint8Array, { maxDocumentCharacters, tesseract }: Parse): Promise<Document> {
  const pdf = await open(bytes);
  if (pdf.getPageCount() > MOST_PAGES) throw tooLarge('The PDF', MOST_PAGES, 'pages');
  const texts: string[] = [];
  let characters = 0;
  for (const page of pdf.pages()) {
    texts.push(page.getText());
    // Its spacing and furniture are still to go.
    if ((characters += texts.at(-1)!.length) > 2 * maxDocumentCharacters) {
      throw tooLarge('The document', maxDocumentCharacters, 'characters');
    }
  }

  const garbled = texts.map(isGarbled);
  const isMostlyGarbled = isGarbled(texts.join(' '));
  const unread: number[] = [];
  for (const [index, text] of texts.entries()) {
    const isTooShortToTell = isMostlyGarbled && countWords(text) < 2 * FEW_WORDS;
    if (garbled[index] || isTooShortToTell || (await isScan(pdf, index, text))) unread.push(index);
  }
  if (unread.length) {
    const kind =
      garbled[unread[0]!] || isMostlyGarbled ? 'has a text layer that extracts as garbage' : 'is a scan, with no text';
    const read = await openOcr(tesseract, `Page ${unread[0]! + 1} of the PDF ${kind}.`);
    for (const index of unread)
      texts[index] = await read(
        await renderPage(pdf, index, OCR_SIDE),
        index + 1,
        garbled[index] ? texts[index] : undefined,
      );
  }
  const document = asParagraphs(withFootnotesApart(withoutFurniture(texts.map(splitLines))));
  return unread.length ? { ...document, ocrPages: unread.map((index) => index + 1) } : document;
}
