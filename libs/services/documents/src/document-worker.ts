// A child process that parses one document or workbook, so that a slow or hostile file holds up nobody else.
import { readFile } from 'node:fs/promises';
import { answerInTurn } from '@bolchal/runtime';
import { readSheets, type Sheet } from '@bolchal/tables';
import { BolchalError } from '@bolchal/text';
import type { Parse } from './document';
import type { WorkbookRequest } from './workbook';

const ROWS_IN_PART = 1000;

async function* readInParts(request: WorkbookRequest): AsyncGenerator<Sheet, null> {
  for (const { name, rows } of await readSheets(request)) {
    for (let start = 0; start < rows.length; start += ROWS_IN_PART) {
      yield { name, rows: rows.slice(start, start + ROWS_IN_PART) };
    }
  }
  return null;
}

let parts: AsyncGenerator<Sheet, null> | undefined;

async function answer(request: Parse | WorkbookRequest): Promise<object> {
  if (request.format === 'workbook') return { part: (await (parts ??= readInParts(request)).next()).value };
  const read = request.format === 'pdf' ? (await import('./pdf')).readPdf : (await import('./docx')).readDocx;
  return { document: await read(await readFile(request.path), request) };
}

answerInTurn((request: Parse | WorkbookRequest) =>
  answer(request).catch((error: unknown) => {
    if (error instanceof BolchalError) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }),
);
