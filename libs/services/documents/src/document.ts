import type { ErrorCode } from '@bolchal/text';

export type Document = {
  text: string;
  /** The offset at which each page starts, where the format has pages. */
  pages?: number[];
  /** The numbers of the pages that were read by OCR, which misreads a letter now and then. */
  ocrPages?: number[];
};

export type DocumentLimits = { readonly maxDocumentBytes: number; readonly maxDocumentCharacters: number };
export const DOCUMENT_LIMITS: DocumentLimits = { maxDocumentBytes: 50 * 1024 * 1024, maxDocumentCharacters: 2_000_000 };

/** What the parsing process is asked. */
export type Parse = DocumentLimits & {
  readonly path: string;
  readonly format: 'pdf' | 'docx';
  readonly tesseract: string;
};

/** An error as it crosses from the child process. */
export type Refusal = { readonly code: ErrorCode; readonly message: string };
