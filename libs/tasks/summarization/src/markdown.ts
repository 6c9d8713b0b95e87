import { summaryOutline, type TitledSummary } from './outline';

/** Escapes inline markup and HTML, and what would open a list or a rule, such as a paragraph's number. */
const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>&#~|$]|^[-+]|(?<=^\d+)[.)]/g, String.raw`\$&`);

/** One summary or several as Markdown, under headings, with each sentence's page. */
export function summaryToMarkdown(summaries: TitledSummary | readonly TitledSummary[]): string {
  const blocks = [summaries]
    .flat()
    .map(summaryOutline)
    .flatMap(({ title, note, sections }) => [
      `# ${escapeMarkdown(title)}`,
      ...(note ? [`_${note}_`] : []),
      ...sections.flatMap(({ heading, items }) => [
        ...(heading ? [`## ${heading}`] : []),
        items.map(({ text, page }) => `- ${escapeMarkdown(text)}${page ? ` (p. ${page})` : ''}`).join('\n'),
      ]),
    ]);
  return `${blocks.join('\n\n')}\n`;
}
