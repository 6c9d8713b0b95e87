import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BolchalError, isGarbled } from '@bolchal/text';

export type Picture = { readonly width: number; readonly height: number; readonly data: Uint8Array };

const run = promisify(execFile);
const LANGUAGES = ['hin', 'eng'];
const LEAST_CONFIDENCE = 60;
const INSTALL = 'Install Tesseract with its Hindi data (on Debian: apt install tesseract-ocr tesseract-ocr-hin)';

/** Gives a reader of greyscale pictures of pages. `cause` says, for a refusal, why one is needed. */
export async function openOcr(
  tesseract: string,
  cause: string,
): Promise<(page: Picture, number: number) => Promise<string>> {
  const listed = await run(tesseract, ['--list-langs']).catch((error: unknown) => {
    throw new BolchalError('invalid_input', `${cause} ${INSTALL} to read it by OCR, or give its text.`, {
      cause: error,
    });
  });
  const languages = LANGUAGES.filter((language) => listed.stdout.split(/\s+/).includes(language));

  return async ({ width, height, data }, number) => {
    const reading = run(tesseract, ['stdin', 'stdout', '-l', languages.join('+'), '--psm', '6', 'tsv'], {
      env: { ...process.env, OMP_THREAD_LIMIT: '1' },
      maxBuffer: 1 << 24,
    });
    reading.child.stdin!.on('error', () => {}).end(Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]));
    // The columns are: level, page, block, paragraph, line, word, left, top, width, height, confidence, text.
    const rows = (await reading).stdout.split('\n').map((row) => row.split('\t'));
    const words = rows.filter((cells) => cells[0] === '5' && cells[11]?.trim());
    const text = words.map((cells) => (cells[5] === '1' ? '\n' : ' ') + cells[11]).join('');
    const confidence = words.reduce((total, cells) => total + Number(cells[10]), 0) / words.length;
    if (confidence < LEAST_CONFIDENCE || isGarbled(text)) {
      const remedy = languages.includes('hin') ? 'Give a clearer, upright scan in Hindi or English' : INSTALL;
      throw new BolchalError(
        'invalid_input',
        `${cause} OCR cannot make out page ${number}. ${remedy}, or give its text.`,
      );
    }
    return text;
  };
}
