const EDGE_LINES = 3;
const PAGE_NUMBER = /^[-–:([\s]*(?:page|pg\.?|पृष्ठ)?[\s:.]*\p{Nd}{1,4}(?:\s*(?:of|\/)\s*\p{Nd}{1,4})?[-–:)\]\s]*$/iu;
const STAMP_START = /^(?:signature not verified|signature valid|digitally signed\b.{0,60}|signed by\s?:.{0,50})$/i;
const STAMP_LINE = /^(?:(?:signing )?date|reason|location|dn)\s?:.{0,50}$|^(?:[\d.]+ )?\d\d:\d\d:\d\d\b.{0,12}$/i;
const MOST_NAME_LINES = 2;

const lineShape = (line: string): string => line.replace(/\p{Nd}+/gu, '0').replace(/\s/g, '');

/** A stamp's lines are its opening, the signer's name if a date follows it, and its dates and reasons. */
function withoutStamps(lines: readonly string[]): string[] {
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!STAMP_START.test(lines[at]!)) {
      kept.push(lines[at]!);
      continue;
    }
    const named = lines
      .slice(at + 1, at + 2 + MOST_NAME_LINES)
      .findIndex((line) => STAMP_LINE.test(line) || line.length > 40);
    if (named > 0 && STAMP_LINE.test(lines[at + 1 + named]!)) at += named;
    while (STAMP_LINE.test(lines[at + 1] ?? '')) at++;
  }
  return kept;
}

/** Each page's lines without its number, its signature stamp, and the headers and footers that most pages share. */
export function withoutFurniture(all: readonly (readonly string[])[]): string[][] {
  const pages = all.map(withoutStamps);
  const counts = new Map<string, number>();
  for (const lines of pages) {
    const edges = new Set([...lines.slice(0, EDGE_LINES), ...lines.slice(-EDGE_LINES)].map(lineShape));
    for (const shape of edges) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  // Odd and even pages may have different headers.
  const least = pages.length < 3 ? 2 : Math.max(3, pages.length * 0.4);
  const isText = (line: string): boolean => !PAGE_NUMBER.test(line) && (counts.get(lineShape(line)) ?? 0) < least;
  return pages.map((lines) => {
    const [first, last] = [lines.findIndex(isText), lines.findLastIndex(isText)];
    return lines.slice(
      Math.min(first < 0 ? lines.length : first, EDGE_LINES),
      Math.max(last + 1, lines.length - EDGE_LINES),
    );
  });
}
