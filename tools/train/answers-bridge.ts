// Lets the recipe of the answers read text as the product does. Reads [text, whether it is a question] on each line.
// Writes a question and its respellings, or a passage, each as its sentences, each as [form, letter pairs] for its words.
import { createInterface } from 'node:readline';
import { respell } from '@bolchal/classification';
import { encoderWords } from '@bolchal/encoder';
import { shippedModels } from '@bolchal/runtime';
import { bareQuestion, letterPairs, spellingKeys } from '@bolchal/search';
import { sentences } from '@bolchal/text';
import { loadTransliterator, type TransliterateOptions } from '@bolchal/transliteration';

const transliterator = await loadTransliterator(shippedModels);
const models = {
  transliterate: async (text: string, options: TransliterateOptions) => transliterator.transliterate(text, options),
};

async function readSentence({ text }: { text: string }): Promise<[string, string[]][]> {
  const words = encoderWords(text);
  const keys = await spellingKeys(words, models);
  return words.map(({ form }, at) => [form, [...letterPairs(keys[at]!)]]);
}

async function askedWays(question: string): Promise<{ text: string }[][]> {
  return [question, ...(await respell(question, models))].map((text) => [{ text }]);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [text, isQuestion] = JSON.parse(line) as [string, boolean];
  const read = isQuestion ? await askedWays(bareQuestion(text)) : [sentences(text)];
  console.log(JSON.stringify(await Promise.all(read.map((own) => Promise.all(own.map(readSentence))))));
}
