// A child process that parses one document, so that a slow or hostile file holds up nobody else.
import { readFile } from 'node:fs/promises';
import { answerInTurn } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import type { Parse } from './document';

answerInTurn(async (parse: Parse) => {
  const read = parse.format === 'pdf' ? (await import('./pdf')).readPdf : (await import('./docx')).readDocx;
  try {
    return { document: await read(await readFile(parse.path), parse) };
  } catch (error) {
    if (error instanceof BolchalError) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }
});
