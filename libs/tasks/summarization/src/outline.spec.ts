import fc from 'fast-check';
import mammoth from 'mammoth';
import { summaryToDocx } from './docx';
import { summaryToMarkdown } from './markdown';

const sentence = (text, role, page, more = {}) => ({ text, role, page, start: 0, end: 0, score: 1, rank: 1, ...more });
const SUMMARY = {
  title: 'a_b.pdf',
  sentences: [
    sentence('1. The tenant\npaid <b>late</b>.', 'facts', 1),
    sentence('The notice was bad.', 'reasoning', 3, { isHolding: true }),
    sentence('It is urged that *no* rent was due.', 'argument', 2),
    sentence('अपील स्वीकार\u0001 है।', 'ruling', 3),
  ],
  statutes: [{ text: 'Section 106', page: 2 }],
  cases: [],
};

test('Markdown has headings and pages, and its text stays text', () => {
  expect(summaryToMarkdown(SUMMARY).split('\n\n')).toEqual([
    String.raw`# a\_b.pdf`,
    '## Facts',
    String.raw`- 1\. The tenant paid \<b\>late\</b\>. (p. 1)`,
    '## Arguments',
    String.raw`- It is urged that \*no\* rent was due. (p. 2)`,
    '## Holding',
    '- The notice was bad. (p. 3)',
    '## Ruling',
    '- अपील स्वीकार है। (p. 3)',
    '## Statutes cited',
    '- Section 106 (p. 2)\n',
  ]);
});

test('a DOCX has real headings and lists, for each of its summaries', async () => {
  const news = { sentences: [sentence('It rained.')], statutes: [], cases: [], ocrPages: [1] };
  const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(await summaryToDocx([SUMMARY, news])) });
  expect(value).toContain(
    '<h1>a_b.pdf</h1><h2>Facts</h2><ul><li>1. The tenant paid &lt;b&gt;late&lt;/b&gt;. (p. 1)</li>',
  );
  expect(value).toContain('<h2>Ruling</h2><ul><li>अपील स्वीकार है। (p. 3)</li></ul>');
  expect(value).toMatch(/<h1>Summary<\/h1><p><em>.*OCR.*<\/em><\/p><ul><li>It rained.<\/li><\/ul>$/);
});

test('no text opens a block or a tag of its own in Markdown', () => {
  const part = fc.constantFrom('\n', '# ', '- ', '1. ', '<i>', '[a](b)', '`', '\\', 'x');
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const markdown = summaryToMarkdown({ sentences: [sentence(`${parts.join('')}x`)], statutes: [], cases: [] });
      expect(markdown.replace(/\\./g, '_')).toMatch(/^# Summary\n\n- (?!-|\d\.)[^\n#<[`\\]+\n$/);
    }),
    { seed: 1 },
  );
});
