import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';

export type Page = {
  readonly lines?: readonly string[];
  /** A greyscale picture that fills the page, and hides the lines. */
  readonly picture?: { readonly width: number; readonly height: number; readonly data: Uint8Array };
};

/** A PDF with no table of offsets, which readers rebuild. */
export function pdfOf(pages: readonly Page[], { isLocked = false } = {}): Buffer {
  const stream = (about: string, bytes: Buffer): string =>
    `<<${about}/Length ${bytes.length}>>stream\n${bytes.toString('latin1')}\nendstream`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 3 * at} 0 R`).join(' ')}]>>`,
    `<</Filter/Standard/V 1/R 2/P -1/O(${'o'.repeat(32)})/U(${'u'.repeat(32)})>>`,
    ...pages.flatMap(({ lines = [], picture }, at) => {
      const { width = 1, height = 1, data = Uint8Array.of(255) } = picture ?? {};
      const written = lines.map((line) => `(${line.replace(/[()\\]/g, '\\$&')})'`).join(' ');
      const drawn = `BT /F 12 Tf 18 TL 50 800 Td ${written} ET ${picture ? '595 0 0 842 0 0 cm /I Do' : ''}`;
      const resources = `/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>/XObject<</I ${6 + 3 * at} 0 R>>`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${5 + 3 * at} 0 R/Resources<<${resources}>>>>`,
        stream('', Buffer.from(drawn, 'latin1')),
        stream(
          `/Subtype/Image/Width ${width}/Height ${height}/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/FlateDecode`,
          deflateSync(data),
        ),
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(
    `%PDF-1.4\n${body}trailer<</Root 1 0 R${isLocked ? '/Encrypt 3 0 R/ID[(a)(a)]' : ''}>>\n%%EOF`,
    'latin1',
  );
}

/** Hard-wrapped lines, so many to a page, between a header and a page number. */
export function pagesOf(text: string, linesInPage = 6): { lines: string[] }[] {
  const lines = text.match(/\S.{0,75}(?=\s|$)/g)!;
  const count = Math.ceil(lines.length / linesInPage);
  return Array.from({ length: count }, (_, at) => ({
    lines: [
      `Crl. A. 7/2020 Page ${at + 1} of ${count}`,
      ...lines.slice(at * linesInPage, (at + 1) * linesInPage),
      `- ${at + 1} -`,
    ],
  }));
}

export function docxOf(text: string): Buffer {
  const paragraphs = text.split('\n').map((line) => `<w:p><w:r><w:t>${line}</w:t></w:r></w:p>`);
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${paragraphs.join('')}</w:body></w:document>`;
  return Buffer.from(zipSync({ 'word/document.xml': new Uint8Array(Buffer.from(xml)) }));
}
