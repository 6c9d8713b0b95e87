import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Worker } from '@bolchal/runtime';
import { BolchalError, explainFileError } from '@bolchal/text';
import { tooLarge, utf8Chunks, type Chunks } from '@bolchal/tables';
import { DOCUMENT_LIMITS, type Document, type DocumentLimits, type Parse, type Refusal } from './document';

export type DocumentOptions = Partial<DocumentLimits> & {
  /** The OCR program; by default `BOLCHAL_TESSERACT`, or `tesseract` on the path. */
  readonly tesseract?: string;
  readonly signal?: AbortSignal;
};
type Answer = { document?: Document; refusal?: Refusal };

const SNIFFED_BYTES = 1024;
const refuse = (problem: string, cause?: unknown): never => {
  throw new BolchalError('invalid_input', problem, { cause });
};

/** Text as it is, so that offsets count from the file's first character. Form feeds end its pages. */
export async function readPlainDocument(chunks: Chunks, maxBytes: number): Promise<Document> {
  const bytes = await buffer(utf8Chunks(chunks, maxBytes));
  let text = '';
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    refuse('The file is not a PDF, a DOCX document or text in UTF-8. Save it as one of them.', cause);
  }
  return text.includes('\f')
    ? { text, pages: [0, ...[...text.matchAll(/\f/g)].map(({ index }) => index + 1)] }
    : { text };
}

async function parsed(parse: Parse, signal?: AbortSignal): Promise<Document> {
  signal?.throwIfAborted();
  const worker = new Worker<Parse, Answer>({ script: 'document-worker', isBackground: true });
  const stop = (): Promise<void> => worker.stop();
  signal?.addEventListener('abort', stop);
  const { document, refusal } = (await worker.run(parse)) ?? {};
  signal?.removeEventListener('abort', stop);
  await stop();
  signal?.throwIfAborted();
  if (refusal) throw new BolchalError(refusal.code, refusal.message);
  return document ?? refuse('The document is damaged, or too complex to read. Export it again, or give its text.');
}

/** Reads a TXT, PDF or DOCX file, whatever its name says. */
export async function readDocument(path: string, options: DocumentOptions = {}): Promise<Document> {
  const { maxDocumentBytes = DOCUMENT_LIMITS.maxDocumentBytes, signal } = options;
  const { maxDocumentCharacters = DOCUMENT_LIMITS.maxDocumentCharacters } = options;
  const { tesseract = process.env.BOLCHAL_TESSERACT || 'tesseract' } = options;
  try {
    if ((await stat(path)).size > maxDocumentBytes) throw tooLarge('The document', maxDocumentBytes, 'bytes');
    const head = (await buffer(createReadStream(path, { end: SNIFFED_BYTES }))).toString('latin1');
    if (head.startsWith('\xd0\xcf\x11\xe0')) {
      refuse('The file is protected by a password, or is an old Word document. Save it as DOCX, without a password.');
    }
    if (head.startsWith('{\\rtf')) refuse('The file is in RTF. Save it as DOCX, PDF or text.');
    const format = head.startsWith('PK\x03\x04') ? 'docx' : /%PDF-\d/.test(head) ? 'pdf' : undefined;
    const document = await (format
      ? parsed({ path, format, tesseract, maxDocumentBytes, maxDocumentCharacters }, signal)
      : readPlainDocument(createReadStream(path), maxDocumentBytes));
    if (document.text.length > maxDocumentCharacters)
      throw tooLarge('The document', maxDocumentCharacters, 'characters');
    return /\S/.test(document.text) ? document : refuse('The document has no text.');
  } catch (cause) {
    throw explainFileError(path, cause);
  }
}
