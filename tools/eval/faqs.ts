import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';

/** `asked` are other ways to ask what the passage answers; no passage of the FAQ answers a near miss. */
type Entry = { readonly passage: string; readonly asked: string[]; readonly nearMisses: string[] };
export type Faq = { readonly business: string; readonly entries: Entry[] };

export const FAQ_FOLDER = join(packageRoot, 'tools/train/examples/faqs');
export const UNSEEN_FAQS = 'unseen-test.txt';

/** The README beside the files has their format. */
export function readFaqs(file: string): Faq[] {
  const faqs: Faq[] = [];
  for (const line of readFileSync(join(FAQ_FOLDER, file), 'utf8').trim().split('\n')) {
    const text = line.slice(2);
    const entries = faqs.at(-1)?.entries ?? [];
    if (line[0] === '#') faqs.push({ business: text, entries: [] });
    else if (line[0] === '=') entries.push({ passage: text, asked: [], nearMisses: [] });
    else entries.at(-1)![line[0] === '+' ? 'asked' : 'nearMisses'].push(...text.split(' | '));
  }
  return faqs;
}
