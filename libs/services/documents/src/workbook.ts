import { Worker } from '@bolchal/runtime';
import type { Sheet, SheetRequest } from '@bolchal/tables';
import { BolchalError } from '@bolchal/text';
import type { Refusal } from './document';

/** The first request parses the workbook. Each gives the next rows, until none are left. */
export type WorkbookRequest = SheetRequest & { readonly format: 'workbook' };
type Answer = { part?: Sheet | null; refusal?: Refusal };

/** Parses a workbook in a child process, and fetches its rows in parts, so that a server keeps answering. */
export async function readSheetsApart(request: SheetRequest): Promise<Sheet[]> {
  const worker = new Worker<WorkbookRequest, Answer>({ script: 'document-worker', isBackground: true });
  const sheets: Sheet[] = [];
  try {
    for (;;) {
      const { part, refusal } = (await worker.run({ ...request, format: 'workbook' })) ?? {};
      if (refusal) throw new BolchalError(refusal.code, refusal.message);
      if (part === null) return sheets;
      if (!part) throw new BolchalError('invalid_input', 'The workbook is too complex to read. Save it as CSV.');
      if (sheets.at(-1)?.name === part.name) sheets.at(-1)!.rows.push(...part.rows);
      else sheets.push(part);
    }
  } finally {
    await worker.stop();
  }
}
