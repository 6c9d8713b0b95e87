import type { Range, Span } from './span';

/** The replaced range of the earlier text, and the range that stands for it in the later one. */
type Edit = { readonly before: Range; readonly after: Range };

/** A rewritten text that can say which part of the original any of its ranges came from. */
export class MappedText {
  private constructor(
    readonly text: string,
    private readonly edits: readonly Edit[] = [],
    private readonly earlier?: MappedText,
  ) {}

  static of(text: string): MappedText {
    return new MappedText(text);
  }

  /** Replaces every match of the global `pattern`. */
  replace(pattern: RegExp, replacement: string | ((match: RegExpExecArray) => string)): MappedText {
    // Most patterns match nothing, and `matchAll` first copies the pattern.
    if (this.text.search(pattern) < 0) return this;
    const replacements: Span[] = [];
    for (const match of this.text.matchAll(pattern)) {
      const text = typeof replacement === 'string' ? replacement : replacement(match);
      if (text !== match[0]) replacements.push({ text, start: match.index, end: match.index + match[0].length });
    }
    return this.splice(replacements);
  }

  /** Writes each `text` in place of its range. The ranges are in order and do not overlap. */
  splice(replacements: readonly Span[]): MappedText {
    const edits: Edit[] = [];
    let text = '';
    let copied = 0;
    for (const { text: written, start, end } of replacements) {
      text += this.text.slice(copied, start);
      copied = end;
      edits.push({ before: { start, end }, after: { start: text.length, end: text.length + written.length } });
      text += written;
    }
    return edits.length ? new MappedText(text + this.text.slice(copied), edits, this) : this;
  }

  /** The range of the original that a non-empty range came from. A replacement maps to all that it replaced. */
  original({ start, end }: Range): Range {
    if (!this.earlier) return { start, end };
    return this.earlier.original({ start: this.findSource(start).start, end: this.findSource(end - 1).end });
  }

  private findSource(position: number): Range {
    let low = 0;
    let high = this.edits.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.edits[middle]!.after.start <= position) low = middle + 1;
      else high = middle;
    }
    const edit = this.edits[low - 1];
    if (edit && position < edit.after.end) return edit.before;
    const start = edit ? position - edit.after.end + edit.before.end : position;
    return { start, end: start + 1 };
  }
}
