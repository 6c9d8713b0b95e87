import { load, type Classified, type Example } from '@bolchal/nlp';
import { hinglishTop, hint3, massive, OUT_OF_SCOPE } from './assistant-sets';
import type { EvaluationOptions, Figure } from './figure';
import { evenSample } from './splits';

const PAIRS = 1000;

const likeliest = ({ scores }: Classified): string =>
  Object.keys(scores).reduce((best, label) => (scores[label]! > scores[best]! ? label : best));

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const figures: Figure[] = [];
  const add = (set: string, measure: string, holds: boolean[]): number =>
    figures.push({
      area: 'Own labels',
      set,
      measure,
      value: holds.filter(Boolean).length / holds.length,
      rows: holds.length,
    });

  /** No test text is learned from. */
  async function trained(
    name: string,
    examples: Example[],
    tests: Example[],
  ): Promise<(set: string, rows: Example[]) => Promise<void>> {
    const held = new Set(tests.map(({ text }) => text.trim().toLowerCase()));
    const left = examples.filter(({ text }) => !held.has(text.trim().toLowerCase()));
    const classifier = await nlp.train(left);
    console.error(`${name}: kept ${classifier.settings.method}`);
    return async (set, rows) => {
      const answers = (await classifier.classify(rows.map(({ text }) => text))).map((answer, at) => ({
        ...answer,
        expected: rows[at]!.label,
      }));
      const inScope = answers.filter(({ expected }) => expected !== OUT_OF_SCOPE);
      add(
        set,
        'accuracy of the likeliest label',
        inScope.map((answer) => likeliest(answer) === answer.expected),
      );
      add(
        set,
        'accuracy, with none as wrong',
        inScope.map(({ label, expected }) => label === expected),
      );
      const outside = answers.filter(({ expected }) => expected === OUT_OF_SCOPE);
      if (outside.length)
        add(
          set,
          'out of scope given none',
          outside.map(({ label }) => label === 'none'),
        );
    };
  }

  for (const bot of sample ? ['sofmattress'] : ['curekart', 'powerplay11', 'sofmattress']) {
    const tests = hint3(data, bot, 'test');
    await (
      await trained(bot, hint3(data, bot, 'train'), tests)
    )(`HINT3 ${bot}`, tests);
  }
  const commands = await massive(data);
  const tests = commands.filter(({ split }) => split === 'test');
  if (!sample) {
    const measure = await trained(
      'MASSIVE',
      commands.filter(({ split }) => split === 'train'),
      tests,
    );
    await measure('MASSIVE Hindi test', tests);
    await measure(
      'The same model on the English test',
      tests.map(({ english, label }) => ({ text: english, label })),
    );
  }

  const some = evenSample(tests, sample ?? PAIRS);
  const labels = [...new Set(tests.map(({ scenario }) => scenario))];
  const guesses = await nlp.analyze(
    some.map(({ text }) => text),
    { tasks: ['intent'], labels },
  );
  add(
    'MASSIVE Hindi test, 18 scenarios by name alone',
    'accuracy',
    guesses.map(({ intent }, at) => intent.label === some[at]!.scenario),
  );
  for (const [set, pairs] of Object.entries({
    'MASSIVE Hindi test': some,
    'Hinglish-TOP test': evenSample(hinglishTop(data, 'test'), sample ?? PAIRS),
  })) {
    const index = await nlp.index(pairs.map(({ english }) => english));
    const found = await Promise.all(pairs.map(({ text }) => index.search(text, { top: 1 })));
    add(
      set,
      'search finds the English original first',
      found.map(([best], at) => best!.text === pairs[at]!.english),
    );
  }
  await nlp.close();
  return figures;
}
