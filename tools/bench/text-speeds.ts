import type { AnalyzeOptions } from '@bolchal/nlp';
import { readRows } from '../eval/rows';
import { load } from './built';
import { httpSpeed } from './http-load';
import { int8ProductsASecond, pythonSpeeds, transformersJsSpeeds } from './peers';
import { textsASecond } from './timing';

// Eleven whole layers, and the keys and values of the twelfth. Padding is not counted as work.
const PRODUCTS_FOR_PIECE = 384 * 384 * (11 * 12 + 2);

const WARM_UP = 1000;

export type TextFlags = { data: string; python?: string; texts: number };

/** Prints Bolchal's speed beside its peers', one after another on all cores, on the same real reviews. */
export async function reportTexts(flags: TextFlags): Promise<void> {
  const reviews = readRows(flags.data, 'sentiment/app-reviews-india', 'all').flatMap(
    ({ source, text }) => (source === 'Zomato' && text.trim()) || [],
  );
  const timed = reviews.slice(0, flags.texts);
  const texts = { timed, warmUp: reviews.slice(flags.texts, flags.texts + WARM_UP) };

  async function librarySpeed(options: AnalyzeOptions): Promise<number> {
    const nlp = await load();
    const speed = await textsASecond(texts, (some) => nlp.analyze(some, options));
    await nlp.close();
    return speed;
  }

  const characters = timed.join('').length / timed.length;
  console.log(`${timed.length} reviews of ${characters.toFixed(0)} characters on average`);
  console.log('| Work | Texts a second | Our sentiment, relative to it |\n| --- | --- | --- |');
  const ours = await librarySpeed({ tasks: ['sentiment'] });
  const report = (work: string, speed: number): void =>
    console.log(`| ${work} | ${speed.toFixed(0)} | ${(ours / speed).toFixed(2)} |`);

  report('Sentiment', ours);
  report('Sentiment through HTTP, 64 callers', await httpSpeed(texts, 64));
  const tasks = ['sentiment', 'entities', 'moderation'] as const;
  const together = await librarySpeed({ tasks });
  report('Sentiment, entities and moderation', together);
  const reportThree = (peer: string, speed: number): void =>
    report(`${peer}, three models (our three tasks are ${(together / speed).toFixed(1)} times as fast)`, speed);
  report('The same, with the transformer tagger alone', await librarySpeed({ tasks, tagger: 'transformer' }));
  report('Moderation', await librarySpeed({ tasks: ['moderation'] }));
  report('Entities, both', await librarySpeed({ tasks: ['entities'] }));
  report('Entities, transformer', await librarySpeed({ tasks: ['entities'], tagger: 'transformer' }));
  report('Entities, BiLSTM', await librarySpeed({ tasks: ['entities'], tagger: 'bilstm' }));
  if (flags.python) {
    const nlp = await load();
    const pieces = (await nlp.countPieces(timed)).reduce((total, count) => total + count + 2, 0) / timed.length;
    await nlp.close();
    const [used, most] = [ours * pieces * PRODUCTS_FOR_PIECE, int8ProductsASecond(flags.python)];
    console.log(
      `Sentiment does ${(used / 1e9).toFixed(0)} billion products a second, of ${(most / 1e9).toFixed(0)} billion in a large int8 multiplication.`,
    );
    const python = pythonSpeeds(flags.python, timed);
    report('Python transformers, as it comes', python.plain);
    report('Python transformers, sorted batches', python.sorted);
    reportThree('Python transformers', python.threeModels);
    const javascript = await transformersJsSpeeds(flags.python, { timed, warmUp: texts.warmUp.slice(0, 100) });
    report('transformers.js int8, as it comes', javascript.plain);
    report('transformers.js int8, sorted batches', javascript.sorted);
    reportThree('transformers.js int8', javascript.threeModels);
  }
}
