import { spanOf, type Span } from '@bolchal/text';

const GAP = String.raw`\s{1,4}`;
const NUMBER = String.raw`(?:\d{1,4}(?:-?[A-Z]{1,2}\b)?|[IVXL]{1,6}\b)(?:\s?\(\w{1,4}\)){0,4}`;
const NUMBERS = String.raw`${NUMBER}(?:\s?(?:[,/&]|and|or|to|और|व|एवं|तथा|read${GAP}with(?:${GAP}[Ss]ection)?)\s{0,4}${NUMBER}){0,8}`;
const TITLE_WORD = String.raw`\(?[A-Z][\w'’&.-]{0,24}\)?`;
const NOT_A_TITLE = String.raw`(?!(?:The|This|That|An?|In|Under|By|See|Also|Sections?|Articles?|Rules?|Of|And|But|As|If|Court|Supreme|Hon\S+|J\.)\s)`;
const titlePattern = (most: number, links: string): string =>
  String.raw`${NOT_A_TITLE}${TITLE_WORD}(?:${GAP}(?:(?:${links})${GAP})?${NOT_A_TITLE}${TITLE_WORD}){0,${most}}`;

const YEAR = String.raw`(?:,?${GAP}(?:1[89]|20)\d\d)?`;
const SHORT_NAME = String.raw`(?:I\.?\s?P\.?\s?C|Cr\.?\s?P\.?\s?C|C\.?P\.?C|BNSS?|BSA)\b`;
const NAMED_ACT = String.raw`(?:Code${GAP}of${GAP}(?:Civil|Criminal)${GAP}Procedure|Constitution${GAP}of${GAP}India|${titlePattern(8, 'of|and|to|for|from|&')}${GAP}(?:tax${GAP})?(?:Act|Code|Rules|Ordinance|Sanhita)\b)${YEAR}`;
const PROVISION = String.raw`(?:[Ss]ections?|[Ss]ecs?\.|(?<![\w.'’])[Ss]s?\.|[Uu]/[Ss]s?\.?|[Aa]rticles?|[Aa]rts?\.|Rules?|Order(?=${GAP}\w{1,6},?${GAP}Rule))\s{0,4}${NUMBERS}(?:,?${GAP}Rule\s{0,4}${NUMBERS})?`;
const HINDI_ACT = String.raw`(?:भारतीय (?:द(?:ण्|ं)ड|न्याय) संहिता|(?:द(?:ण्|ं)ड|सिविल) प्रक्रिया संहिता|सूचना का अधिकार अधिनियम|साक्ष्य अधिनियम)${YEAR}`;
const STATUTE = new RegExp(
  [
    String.raw`\b${PROVISION}(?:,?${GAP}(?:of${GAP})?(?:the${GAP})?(?:${SHORT_NAME}|${NAMED_ACT}|Constitution\b|Act\b))?`,
    String.raw`\b${NAMED_ACT}`,
    String.raw`(?:${HINDI_ACT} की )?(?:धारा(?:ओं)?|अनुच्छेद)[\s-]{0,3}${NUMBERS}`,
    HINDI_ACT,
  ].join('|'),
  'g',
);

const PARTY = titlePattern(7, 'of|for|&');
const REPORT = String.raw`(?:[([]?\d{4}[)\]]?${GAP}(?:Supp\.?\s?)?\(?\d{0,2}\)?\s{0,4}(?:S\.?\s?C\.?\s?[CR]\.?|SCC${GAP}On[Ll]ine${GAP}\w{2,8}|INSC|DLT)|A\.?I\.?R\.?${GAP}\d{4}${GAP}[A-Z][\w.]{1,9})${GAP}\d{1,5}`;
const CASE = new RegExp(
  String.raw`\b${PARTY}(?:${GAP}and${GAP}(?:[Oo]thers|Ors\.?|[Aa]nother|Anr\.?))?${GAP}(?:[Vv][Ss]?\.|[Vv]/?[Ss]|[Vv]ersus)${GAP}(?:The${GAP})?${PARTY}(?:[,:;]?\s{0,4}\(?${REPORT})?|${REPORT}`,
  'g',
);

function firstMentions(text: string, sentences: readonly Span[], pattern: RegExp): Span[] {
  const found = new Map<string, Span>();
  for (const sentence of sentences) {
    for (const { 0: cited, index } of sentence.text.matchAll(pattern)) {
      const start = sentence.start + index;
      const key = cited.toLowerCase().replace(/\b(?:of|the)\b|[^\p{L}\p{M}\p{N}(]/gu, '');
      // A last full stop is the sentence's, unless it ends an abbreviation.
      const length = cited.replace(/(?<=[a-z]{4}|\d)\.$/, '').length;
      if (!found.has(key)) found.set(key, spanOf(text, start, start + length));
    }
  }
  return [...found.values()];
}

export const statutesIn = (text: string, sentences: readonly Span[]): Span[] => firstMentions(text, sentences, STATUTE);
export const casesIn = (text: string, sentences: readonly Span[]): Span[] => firstMentions(text, sentences, CASE);

/** The share of a sentence that is names of cases. */
export const citedShare = (sentence: string): number => (sentence.match(CASE)?.join('').length ?? 0) / sentence.length;
