import { labelledSentence, type LabelledSentence, type TaggedToken } from '@bolchal/metrics';
import { readData } from './read-data';
import { readCsv } from './sentiment-sets';
import { inTestFifth } from './splits';

const inFifth = ({ text }: LabelledSentence): boolean => inTestFifth(text);

function grouped(rows: readonly (TaggedToken & { sentence: string })[]): LabelledSentence[] {
  const sentences = new Map<string, TaggedToken[]>();
  for (const row of rows) sentences.set(row.sentence, [...(sentences.get(row.sentence) ?? []), row]);
  return [...sentences.values()].map(labelledSentence);
}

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

export const hiner = (data: string): LabelledSentence[] => conll(data, 'ner/hiner/validation.conll.gz').filter(inFifth);

export function hinglishTweets(data: string): LabelledSentence[] {
  const rows = readCsv(data, 'ner/hinglish-tweets/annotatedData.csv.gz').filter((row) => row.Sent);
  return grouped(rows.map((row) => ({ sentence: row.Sent!, text: row.Word!, tag: row.Tag! }))).filter(inFifth);
}

export function mahaNer(data: string): LabelledSentence[] {
  const rows = readData(data, 'ner/mahaner/test_iob.txt.gz')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('\t'));
  return grouped(
    rows.map(([text, tag, sentence]) => ({ sentence: sentence!, text: text!, tag: tag!.replace(/^[BI]/, '$&-') })),
  );
}
