import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BolchalError, isGarbled } from '@bolchal/text';
import { restoreOnes } from './ones';

export type Picture = { readonly width: number; readonly height: number; readonly data: Uint8Array };

const run = promisify(execFile);
const LANGUAGES = ['hin', 'eng'];
const LEAST_CONFIDENCE = 60;
const INSTALL = 'Install Tesseract with its Hindi data (on Debian: apt install tesseract-ocr tesseract-ocr-hin)';

/** `layer` is the page's own garbled text, if it has any. */
export type Ocr = (page: Picture, number: number, layer?: string) => Promise<string>;

async function recognize(
  tesseract: string,
  languages: string[],
  { width, height, data }: Picture,
): Promise<{ text: string; confidence: number }> {
  const reading = run(tesseract, ['stdin', 'stdout', '-l', languages.join('+'), '--psm', '6', 'tsv'], {
    env: { ...process.env, OMP_THREAD_LIMIT: '1' },
    maxBuffer: 1 << 24,
  });
  reading.child.stdin!.on('error', () => {}).end(Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]));
  // The columns are: level, page, block, paragraph, line, word, left, top, width, height, confidence, text.
  const rows = (await reading).stdout.split('\n').map((row) => row.split('\t'));
  const words = rows.filter((cells) => cells[0] === '5' && cells[11]?.trim());
  return {
    text: words.map((cells) => (cells[5] === '1' ? '\n' : ' ') + cells[11]).join(''),
    confidence: words.reduce((total, cells) => total + Number(cells[10]), 0) / words.length,
  };
}

/** Gives a reader of greyscale pictures of pages. `cause` says, for a refusal, why one is needed. */
export async function openOcr(tesseract: string, cause: string): Promise<Ocr> {
  const listed = await run(tesseract, ['--list-langs']).catch((error: unknown) => {
    throw new BolchalError('invalid_input', `${cause} ${INSTALL} to read it by OCR, or give its text.`, {
      cause: error,
    });
  });
  const languages = LANGUAGES.filter((language) => listed.stdout.split(/\s+/).includes(language));

  return async (page, number, layer) => {
    const { text, confidence } = await recognize(tesseract, languages, page);
    if (confidence < LEAST_CONFIDENCE || isGarbled(text)) {
      const remedy = languages.includes('hin') ? 'Give a clearer, upright scan in Hindi or English' : INSTALL;
      throw new BolchalError(
        'invalid_input',
        `${cause} OCR cannot make out page ${number}. ${remedy}, or give its text.`,
      );
    }
    if (!languages.includes('hin') || !languages.includes('eng') || !/\d/.test(text)) return text;
    return restoreOnes(layer && /\d\d/.test(layer) ? layer : (await recognize(tesseract, ['eng'], page)).text, text);
  };
}
