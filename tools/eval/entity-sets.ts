import { labelledSentence, type LabelledSentence } from '@bolchal/metrics';
import { readData } from './read-data';

export function conll(data: string, path: string): LabelledSentence[] {
  const blocks = readData(data, path)
    .trim()
    .split(/\n\s*\n/);
  return blocks.map((block) =>
    labelledSentence(
      block.split('\n').map((line) => ({ text: line.split('\t')[0]!, tag: line.split('\t')[1]?.trim() ?? 'O' })),
    ),
  );
}
