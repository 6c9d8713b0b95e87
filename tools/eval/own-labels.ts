import { load, type Classified, type Example } from '@bolchal/nlp';
import { readFaqs, UNSEEN_FAQS } from './faqs';
import type { EvaluationOptions, Figure } from './figure';
import { readRows, type Row } from './rows';
import { evenSample } from './splits';

const PAIRS = 1000;
const FAQS = 'Written FAQs of five unseen businesses';
const SURE = 0.8;
const OUT_OF_SCOPE = 'NO_NODES_DETECTED';

const scenario = ({ label }: Row): string => label.split('_')[0]!;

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
    const classifier = await nlp.train(left.map(({ text, label }) => ({ text, label })));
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
      const sure = answers.filter(({ score }) => score >= SURE);
      add(
        set,
        `right among scores of ${SURE} or more`,
        sure.map(({ label, expected }) => label === expected),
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

  const messages = readRows(data, 'railway/hint3', 'all');
  const hint3 = (bot: string, wanted: string): Row[] =>
    messages.filter(({ source, split }) => source === bot && split === wanted);
  for (const bot of sample ? ['sofmattress'] : ['curekart', 'powerplay11', 'sofmattress']) {
    const tests = hint3(bot, 'test');
    await (
      await trained(bot, hint3(bot, 'train'), tests)
    )(`HINT3 ${bot}`, tests);
  }
  const commands = readRows(data, 'railway/massive-hi-en', 'all');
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
      tests.map(({ translation, label }) => ({ text: translation, label })),
    );
  }

  const some = evenSample(tests, sample ?? PAIRS);
  const labels = [...new Set(tests.map(scenario))];
  const guesses = await nlp.analyze(
    some.map(({ text }) => text),
    { tasks: ['intent'], labels },
  );
  add(
    'MASSIVE Hindi test, 18 scenarios by name alone',
    'accuracy',
    guesses.map(({ intent }, at) => intent.label === scenario(some[at]!)),
  );
  for (const [set, pairs] of Object.entries({
    'MASSIVE Hindi test': some,
    'Hinglish-TOP test': evenSample(readRows(data, 'railway/hinglish-top'), sample ?? PAIRS),
  })) {
    const index = await nlp.index(pairs.map(({ translation }) => translation));
    const found = await Promise.all(pairs.map(({ text }) => index.search(text, { top: 1 })));
    add(
      set,
      'search finds the English original first',
      found.map(([best], at) => best!.text === pairs[at]!.translation),
    );
  }
  const written = { first: [] as boolean[], right: [] as boolean[], silent: [] as boolean[], given: [] as boolean[] };
  for (const { entries } of readFaqs(UNSEEN_FAQS)) {
    const index = await nlp.index(entries.map(({ passage }) => passage));
    for (const [place, { asked, nearMisses }] of entries.entries()) {
      for (const question of [...asked, ...nearMisses]) {
        const answer = await index.answer(question);
        const isRight = asked.includes(question) && answer?.passage.index === place;
        if (answer) written.given.push(isRight);
        if (!asked.includes(question)) written.silent.push(!answer);
        else {
          written.right.push(isRight);
          written.first.push((await index.search(question))[0]!.index === place);
        }
      }
    }
  }
  add(FAQS, 'search finds the passage first', written.first);
  add(FAQS, 'right answers', written.right);
  add(FAQS, 'silence on near misses', written.silent);
  add(FAQS, 'right among the answers given', written.given);
  await nlp.close();
  return figures;
}
