import type { Column } from './formats';

export type Rewritten = { text: string; result: string };

export const REWRITTEN_COLUMNS: Column<Rewritten>[] = [
  { name: 'text', value: ({ text }) => text, detail: true },
  { name: 'result', value: ({ result }) => result },
];
