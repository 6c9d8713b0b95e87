import type { Segment } from './transcript';

export const SUBTITLE_FORMATS = ['srt', 'vtt'] as const;
export type SubtitleFormat = (typeof SUBTITLE_FORMATS)[number];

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

export function subtitles(segments: readonly Segment[], format: SubtitleFormat): string {
  const point = format === 'srt' ? ',' : '.';
  const cues = segments.map(({ start, end, text, channel }, index) => {
    const line = (channel ? `${channel}: ` : '') + AS_TEXT[format](text);
    return `${index + 1}\n${clock(start, point)} --> ${clock(end, point)}\n${line}\n\n`;
  });
  return (format === 'vtt' ? 'WEBVTT\n\n' : '') + cues.join('');
}
