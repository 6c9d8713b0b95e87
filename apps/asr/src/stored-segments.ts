import type { Segment, TimedWord } from '@bolchal/nlp';
import { overlap } from '@bolchal/text';
import { findSecrets, maskPii, type PiiSpan } from '@bolchal/values';

// Room for a card number that is read out in words, and its label.
const CONTEXT_CHARACTERS = 150;

const timedParts = (segment: Segment): TimedWord[] => segment.words ?? [segment];
const spokenText = (segments: readonly Segment[]): string =>
  segments.flatMap((segment) => timedParts(segment).map(({ text }) => text)).join(' ');

/** The secrets that touch `segment`, placed from its start. */
function segmentSecrets(segment: Segment, around: readonly Segment[]): PiiSpan[] {
  const before = around.slice(0, around.indexOf(segment));
  const offset = before.length ? spokenText(before).length + 1 : 0;
  const own = { start: 0, end: spokenText([segment]).length };
  return findSecrets(spokenText(around))
    .map((found) => ({ ...found, start: found.start - offset, end: found.end - offset }))
    .filter((found) => overlap(found, own));
}

function maskSegment(segment: Segment, secrets: readonly PiiSpan[]): Segment {
  if (!secrets.length) return segment;
  const words: TimedWord[] = [];
  let start = 0;
  for (const word of timedParts(segment)) {
    const end = start + word.text.length;
    const own = secrets.filter((secret) => overlap(secret, { start, end }));
    const inWord = own.map((secret) => ({
      ...secret,
      start: Math.max(secret.start - start, 0),
      end: secret.end - start,
    }));
    const isContinued = words.length > 0 && own.some((secret) => secret.start < start && secret.end >= end);
    if (isContinued) words.push({ ...words.pop()!, end: word.end });
    else words.push({ ...word, text: maskPii(word.text, inWord) });
    start = end + 1;
  }
  return { ...segment, text: words.map(({ text }) => text).join(' '), ...(segment.words && { words }) };
}

/**
 * Hides the secrets in a transcript as it grows. A secret can run over a pause, and be named before or after it is
 * said, by either side of a call. So a segment is held until enough has followed it.
 */
export class SecretFilter {
  private readonly heard: Segment[] = [];
  private released = 0;

  /** Gives the segments that may now be stored. */
  add(segment: Segment): Segment[] {
    this.heard.push(segment);
    const ready: Segment[] = [];
    while (spokenText(this.heard.slice(this.released + 1)).length >= CONTEXT_CHARACTERS) ready.push(this.release());
    return ready;
  }

  /** Gives those that were still held. */
  end(): Segment[] {
    return this.heard.slice(this.released).map(() => this.release());
  }

  private release(): Segment {
    while (spokenText(this.heard.slice(1, this.released)).length >= CONTEXT_CHARACTERS) {
      this.heard.shift();
      this.released--;
    }
    const segment = this.heard[this.released++]!;
    // The other side's "haan" between two groups of digits must not split the number.
    const ownSide = this.heard.filter(({ channel }) => channel === segment.channel);
    const readings = ownSide.length < this.heard.length ? [this.heard, ownSide] : [this.heard];
    return maskSegment(
      segment,
      readings.flatMap((around) => segmentSecrets(segment, around)),
    );
  }
}
