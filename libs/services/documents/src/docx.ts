import { BolchalError } from '@bolchal/text';
import { unzipSync, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { checkedNames } from '@bolchal/tables';
import type { Document, Parse } from './document';

const MARKUP = /\.(?:xml|rels)$/i;

/** The body's paragraphs. Word keeps headers and footers apart, and fixes no page numbers. */
export async function readDocx(bytes: Uint8Array, { maxDocumentBytes }: Parse): Promise<Document> {
  try {
    checkedNames(bytes, 'the document', maxDocumentBytes, MARKUP);
    // Unpacked by a reader that holds each part to its declared size.
    const markup = zipSync(unzipSync(bytes, { filter: ({ name }) => MARKUP.test(name) }), { level: 0 });
    return { text: (await mammoth.extractRawText({ buffer: Buffer.from(markup) })).value.trim() };
  } catch (cause) {
    if (cause instanceof BolchalError) throw cause;
    throw new BolchalError('invalid_input', 'The file is damaged, or is not a DOCX document. Save it again as DOCX.', {
      cause,
    });
  }
}
