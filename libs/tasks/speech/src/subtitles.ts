import type { Segment, TimedWord } from './transcript';

export const SUBTITLE_FORMATS = ['srt', 'vtt'] as const;
export type SubtitleFormat = (typeof SUBTITLE_FORMATS)[number];

const LINE_CHARACTERS = 42;
// What a break gains for following a mark, and for each second of pause. An even split gains up to 1 over a lopsided one.
const MARK_MERIT = 0.6;
const PAUSE_MERIT = 1;
const ENDS_PHRASE = /[,;:.?!।॥]$/;
// These belong to the word before them, so a line should not start with one.
const LEANS_BACK = /^(?:का|के|की|को|ने|से|में|पर|तक|ही|भी|है|हैं|था|थे|थी|k[aeio]|ne|se|mein|hain?)\p{P}?$/u;
const CLOSES_NOUN_PHRASE = /^(?:को|ने|से|में|पर|लिए|ko|ne|se|mein|liye)$/;

type Words = readonly TimedWord[];
type Cue = { readonly start: number; readonly end: number; readonly lines: readonly string[] };

const joined = (words: Words): string => words.map(({ text }) => text).join(' ');

/** Parts of a text that share its time by their length. */
function spread(parts: readonly string[], { start, end }: TimedWord): TimedWord[] {
  const pace = (end - start) / parts.join('').length;
  let done = 0;
  return parts.map((text) => ({ text, start: start + pace * done, end: start + pace * (done += text.length) }));
}

function shortWords(segment: Segment, width: number): Words {
  const words = segment.words ?? spread(segment.text.match(/\S+/g) ?? [], segment);
  // A letter keeps its marks. It may take two code units, and is counted so.
  const part = new RegExp(`.{1,${width >> 1}}(?!\\p{M})|.`, 'gsu');
  return words.flatMap((word) => (word.text.length > width ? spread(word.text.match(part)!, word) : word));
}

function grammarMerit(last: string, next: string): number {
  if (ENDS_PHRASE.test(last)) return MARK_MERIT;
  if (LEANS_BACK.test(next)) return -MARK_MERIT;
  return CLOSES_NOUN_PHRASE.test(last) ? MARK_MERIT / 3 : 0;
}

/** The places between words, from the best to break at to the worst. */
function breaks(words: Words): number[] {
  const { length } = joined(words);
  let before = 0;
  const merits = words.slice(1).map((next, index) => {
    const last = words[index]!;
    before += last.text.length + 1;
    return (
      grammarMerit(last.text, next.text) +
      PAUSE_MERIT * Math.min(next.start - last.end, 1) -
      Math.abs((2 * before) / length - 1)
    );
  });
  return merits.map((_, index) => index + 1).sort((left, right) => merits[right - 1]! - merits[left - 1]!);
}

function cues(words: Words, label: string): Cue[] {
  if (!words.length) return [];
  const times = { start: words[0]!.start, end: words.at(-1)!.end };
  const whole = label + joined(words);
  if (whole.length <= LINE_CHARACTERS) return [{ ...times, lines: [whole] }];
  const places = breaks(words);
  for (const at of whole.length <= 2 * LINE_CHARACTERS + 1 ? places : []) {
    const lines = [label + joined(words.slice(0, at)), joined(words.slice(at))];
    if (lines.every(({ length }) => length <= LINE_CHARACTERS)) return [{ ...times, lines }];
  }
  return [words.slice(0, places[0]), words.slice(places[0])].flatMap((half) => cues(half, label));
}

function clock(seconds: number, point: string): string {
  const milliseconds = Math.round(seconds * 1000);
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, '0');
  return hours + new Date(milliseconds).toISOString().slice(13, 23).replace('.', point);
}

// Players read tags in both formats, and only VTT can escape them.
const AS_TEXT = {
  srt: (text: string): string => text.replaceAll('<', '‹').replaceAll('>', '›'),
  vtt: (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
};

/** Each cue has at most two lines of 42 characters. A longer segment becomes several cues. */
export function subtitles(segments: readonly Segment[], format: SubtitleFormat): string {
  const point = format === 'srt' ? ',' : '.';
  const all = segments.flatMap((segment) => {
    const label = segment.channel ? `${segment.channel}: ` : '';
    // A caller may have corrected the text and left the words as they were.
    const words = segment.words && joined(segment.words) === segment.text ? segment.words : undefined;
    return cues(shortWords({ ...segment, words }, LINE_CHARACTERS - label.length), label);
  });
  const written = all
    .sort((left, right) => left.start - right.start)
    .map(({ start, end, lines }, index) => {
      return `${index + 1}\n${clock(start, point)} --> ${clock(end, point)}\n${AS_TEXT[format](lines.join('\n'))}\n\n`;
    });
  return (format === 'vtt' ? 'WEBVTT\n\n' : '') + written.join('');
}
