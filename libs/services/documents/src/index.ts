export { DOCUMENT_LIMITS, type Document, type DocumentLimits } from './document';
export { readDocument, readPlainDocument } from './read-document';
export { readSheetsApart } from './workbook';
