// Lets the Python recipes write Hinglish in Devanagari with the product's transliterator.
// Reads one list of word forms a line, and writes a list of the same length.
import { createInterface } from 'node:readline';
import { encoderWords } from '@bolchal/encoder';
import { shippedModels } from '@bolchal/runtime';
import { loadTransliterator } from '@bolchal/transliteration';

const transliterator = await loadTransliterator(shippedModels);

for await (const line of createInterface({ input: process.stdin })) {
  const forms = JSON.parse(line) as string[];
  const written = (await transliterator.transliterate(forms.join(' '), { to: 'Deva', language: 'hi' })).split(' ');
  const respelt = written.map((word) =>
    encoderWords(word)
      .map(({ form }) => form)
      .join(''),
  );
  console.log(JSON.stringify(respelt.length === forms.length && respelt.every(Boolean) ? respelt : forms));
}
