// Lets the summaries recipe read documents with the product's own code. Reads one JSON value a line, a text or a list
// of its sentences, and writes its sentences as one line of [start, end, forms, features, buckets].
import { createInterface } from 'node:readline';
import { encoderWords } from '@bolchal/encoder';
import { judgmentSentences, phraseBuckets, sentenceFeatures } from '@bolchal/summarization';
import { spanOf } from '@bolchal/text';

for await (const line of createInterface({ input: process.stdin })) {
  const document = JSON.parse(line) as string | string[];
  const spans =
    typeof document === 'string' ? judgmentSentences(document) : document.map((text) => spanOf(text, 0, text.length));
  const words = spans.map(({ text }) => encoderWords(text));
  const features = sentenceFeatures(words).map((row) => row.map((value) => Number(value.toFixed(4))));
  const rows = words.map((own, at) => {
    const { start, end } = spans[at]!;
    return [start, end, own.map(({ form }) => form), features[at], phraseBuckets(own)];
  });
  console.log(JSON.stringify(rows));
}
