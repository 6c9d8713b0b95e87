import { summaryOutline, type TitledSummary } from './outline';

// Word sets Indic text in the complex-script font and size. Sizes count half points.
const BODY = { font: { ascii: 'Calibri', hAnsi: 'Calibri', cs: 'Nirmala UI' }, size: 22, sizeComplexScript: 22 };
// In twentieths of a point.
const PARAGRAPH_GAP = 120;
const PAGE_COLOUR = '666666';

/** One summary or several as a Word document, under headings, with each sentence's page. Each starts a new page. */
export async function summaryToDocx(summaries: TitledSummary | readonly TitledSummary[]): Promise<Uint8Array> {
  const { Document, Footer, Packer, PageNumber, Paragraph, TextRun } = await import('docx');
  const pageNumber = new Paragraph({
    alignment: 'center',
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  const outlines = [summaries].flat().map(summaryOutline);
  const document = new Document({
    title: outlines[0]?.title,
    creator: 'Bolchal',
    lastModifiedBy: 'Bolchal',
    styles: { default: { document: { run: BODY, paragraph: { spacing: { after: PARAGRAPH_GAP } } } } },
    sections: outlines.map(({ title, note, sections }) => ({
      footers: { default: new Footer({ children: [pageNumber] }) },
      children: [
        new Paragraph({ text: title, heading: 'Heading1' }),
        ...(note ? [new Paragraph({ children: [new TextRun({ text: note, italics: true })] })] : []),
        ...sections.flatMap(({ heading, items }) => [
          ...(heading ? [new Paragraph({ text: heading, heading: 'Heading2', keepNext: true })] : []),
          ...items.map(({ text, page }) => {
            const source = page ? [new TextRun({ text: ` (p. ${page})`, color: PAGE_COLOUR })] : [];
            return new Paragraph({ bullet: { level: 0 }, children: [new TextRun(text), ...source] });
          }),
        ]),
      ],
    })),
  });
  return Packer.toBuffer(document);
}
