import { isCommonWord, isStopWord, type Range } from '@bolchal/text';
import type { Tokens } from '../tokens';
import { COPULAS, LABELS, LINKS, POSSESSIVES, SAID_OF_VALUES, type LabelKind } from '../words/labels';

/** Words that say what a value is. `first` and `next` are the indexes of its first token and of the one after it. */
export type Label = Range & { readonly kind: LabelKind; readonly first: number; readonly next: number };

export function findLabels(tokens: Tokens): Label[] {
  const labels: Label[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const label = LABELS.read(tokens, at) ?? LABELS.readInflected(tokens, at);
    if (!label) continue;
    // A mask such as [OTP] stands for a value and names no other.
    const isMask = tokens[at - 1]?.text === '[' && tokens[label.end]?.text === ']';
    const range = { start: tokens[at]!.start, end: tokens[label.end - 1]!.end };
    if (!isMask) labels.push({ ...range, kind: label.value, first: at, next: label.end });
    at = label.end - 1;
  }
  return labels;
}

/** Whether a token only joins a label to its value, as all of "number ye hai:" do. */
export function isLink(tokens: Tokens, at: number): boolean {
  return LINKS.has(tokens, at) || COPULAS.has(tokens, at) || POSSESSIVES.has(tokens, at) || tokens[at]?.text === '\n';
}

/** Whether a word belongs to the sentence, and so is no password or name. */
export function isSentenceWord(tokens: Tokens, at: number): boolean {
  return SAID_OF_VALUES.has(tokens, at) || COPULAS.has(tokens, at) || isStopWord(tokens[at]!.text);
}

/** The same, for a word with no capital or other sign of being a value: any common word or English form counts. */
export function isOrdinaryWord(tokens: Tokens, at: number): boolean {
  const { key } = tokens[at]!;
  return isSentenceWord(tokens, at) || isCommonWord(key) || /...(?:ing|ed|ly|ble|tion|less)$/.test(key);
}
