import { SingleBar } from 'cli-progress';

/** Users' text on one line, with no control codes for the terminal to obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ');
}

export type Progress = { read(fraction: number): void; count(rows: number): void; stop(): void };

/** A bar on standard error, drawn only where that is a terminal. */
export function showProgress(visible: boolean, unit = 'rows'): Progress {
  const bar = new SingleBar({
    format: `{bar} {percentage}%  ${unit && `{rows} ${unit}  `}{duration_formatted}`,
    clearOnComplete: true,
    linewrap: true,
  });
  if (visible) bar.start(1000, 0, { rows: 0 });
  return {
    read: (fraction) => bar.update(fraction * 1000),
    count: (rows) => bar.update({ rows }),
    stop: () => bar.stop(),
  };
}
