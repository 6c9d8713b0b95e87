// Lets the Python recipes split text with the product's own code, so that training and serving cannot differ.
// Reads one JSON string a line, and writes its words as one line of [form, shape, start, end] in UTF-16 units.
import { createInterface } from 'node:readline';
import { encoderWords } from '@bolchal/encoder';

for await (const line of createInterface({ input: process.stdin })) {
  const words = encoderWords(JSON.parse(line) as string);
  console.log(JSON.stringify(words.map(({ form, shape, start, end }) => [form, shape, start, end])));
}
