import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { JUDGMENT } from '@bolchal/text/judgment';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import fc from 'fast-check';
import { withoutFurniture } from './furniture';
import { restoreOnes } from './ones';
import { asParagraphs } from './paragraphs';
import { readDocument } from './read-document';
import { docxOf, pagesOf, pdfOf } from './samples.fixture';

const folder = mkdtempSync(join(tmpdir(), 'bolchal-'));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (bytes, options) => (
  writeFileSync(join(folder, 'file'), bytes),
  readDocument(join(folder, 'file'), options)
);
const spaced = (text) => text.replace(/\s+/g, ' ').trim();
const GARBAGE = Array(8).fill(';g vihy U;k;ky; ds fu.kZ; ds fo:) gS] vkSj vihykFkhZ dks ltk nh xbZA');

async function scanOf(page) {
  const pdf = await (await PDFiumLibrary.init()).loadDocument(pdfOf([page]));
  return pdf.getPage(0).render({ scale: 2.5, colorSpace: 'Gray', render: 'bitmap' });
}

test.each([
  ['PDF', pdfOf(pagesOf(JUDGMENT))],
  ['DOCX', docxOf(JUDGMENT)],
  ['UTF-16', Buffer.from(`\ufeff${JUDGMENT}`, 'utf16le')],
  ['CRLF', `\ufeff${JUDGMENT.replaceAll('\n', '\r\n')}`],
])('%s gives the text and nothing else', async (_, bytes) => {
  expect(spaced((await read(bytes)).text)).toBe(spaced(JUDGMENT));
});

test('pages keep their places, and a signature stamp goes', async () => {
  const pages = pagesOf(JUDGMENT);
  pages[0].lines.splice(
    3,
    0,
    'Digitally signed by',
    'A REGISTRAR',
    'Date: 2020.01.02',
    '16:53:49 IST',
    'Reason:',
    'Signature Not Verified',
  );
  const { text, pages: starts } = await read(pdfOf(pages));
  expect(spaced(text)).toBe(spaced(JUDGMENT));
  expect(text.slice(starts[1]).trim().startsWith(pages[1].lines[1])).toBe(true);
});

test.each([
  ['password', pdfOf(pagesOf(JUDGMENT), { isLocked: true })],
  ['damaged', '%PDF-1.7\nnothing more'],
  ['not a DOCX', 'PK\x03\x04 nothing more'],
  ['old Word document', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['text in UTF-8', Buffer.from([0x89, 0x50, 0xff])],
  ['no text', pdfOf([{}])],
  ['Unpacked, the document is over the limit', docxOf(' '.repeat(3e6))],
  ['over the limit of 1,000,000 bytes', 'a'.repeat(2e6)],
  ['extracts as garbage. Install Tesseract', pdfOf([{ lines: GARBAGE }])],
])('refuses with "%s"', async (message, bytes) => {
  await expect(read(bytes, { maxDocumentBytes: 1e6, tesseract: 'no-such-program' })).rejects.toThrow(message);
});

test('a scan is refused without Tesseract', async () => {
  const scan = pdfOf([...pagesOf(JUDGMENT), { picture: await scanOf(pagesOf(JUDGMENT)[0]) }]);
  await expect(read(scan, { tesseract: 'no-such-program' })).rejects.toThrow('Page 4 of the PDF is a scan');
});

(spawnSync('tesseract', ['--version']).error ? test.skip : test)(
  'OCR reads a scan, and a page whose text is garbage',
  async () => {
    const picture = await scanOf(pagesOf(JUDGMENT)[0]);
    for (const lines of [[], GARBAGE]) {
      const { text, ocrPages } = await read(pdfOf([{ lines, picture }]));
      expect([spaced(text), ocrPages]).toEqual([
        expect.stringContaining('sentenced him to imprisonment for life'),
        [1],
      ]);
    }
  },
);

test("the ones that OCR misread in Hindi come back from the page's own digits", () => {
  const layer = '/kkjk&148 vkSj 302] 8विनमय 24-10-2018 /kkjk 161 vk-lk- 4';
  expect(restoreOnes(layer, 'धारा-448 और 302, 24.40.20I8 धारा 64 आ.सा. 4 और 77')).toBe(
    'धारा-148 और 302, 24.10.2018 धारा 161 आ.सा. 4 और 77',
  );
});

test('no line of the body is lost or changed', () => {
  const line = fc.stringMatching(/^[A-Za-z][a-z ,.]{0,70}[a-z]$/);
  const pages = fc.uniqueArray(line, { minLength: 1, maxLength: 30, selector: (each) => each.replaceAll(' ', '') });
  fc.assert(
    fc.property(pages, fc.integer({ min: 1, max: 9 }), (lines, size) => {
      const split = lines.flatMap((_, at) => (at % size ? [] : [lines.slice(at, at + size)]));
      const { text, pages: starts } = asParagraphs(withoutFurniture(split));
      expect([spaced(text), starts.length]).toEqual([spaced(lines.join(' ')), split.length]);
    }),
    { seed: 1 },
  );
});
