import fc from 'fast-check';
import { COMMANDS, QUESTIONS, readTurn, ROLES } from './for-apps';
import { load } from './index';

const nlp = await load({ workers: 1 });
afterAll(() => nlp.close());

async function read(text, question = 'none') {
  const { commands, spans } = await readTurn(nlp, text, question);
  return {
    commands: COMMANDS.filter((command) => commands[command] >= 0.5),
    spans: spans.map(({ role, text: own }) => `${role} ${own}`),
  };
}

test.each([
  [
    'none',
    'parso Jhansi se Bhopal ka sleeper ticket bana do',
    ['ticket_booking'],
    ['date parso', 'from Jhansi', 'to Bhopal', 'class sleeper'],
  ],
  ['none', '😡 B3 में पानी नहीं आ रहा', ['complaint'], ['coach B3']],
  ['none', 'how late is 12628 and which platform will it come on', ['platform_info', 'live_status'], ['train 12628']],
  ['none', 'उद्या पुण्याहून गाडीत जागा आहे का', ['seat_availability'], ['date उद्या', 'from पुण्याहून']],
  ['confirmation', 'Satna nahi Rewa', ['inform'], ['not Satna', 'place Rewa']],
  ['train', 'sabse sasti wali', ['inform', 'cheapest'], []],
  ['travellers', 'Madhav Joshi 51 M', ['inform'], ['name Madhav Joshi', 'age 51', 'gender M']],
  ['date', 'ek aadmi behosh ho gaya hai doctor bhejo', ['emergency'], []],
  ['none', 'who painted that famous portrait', ['out_of_scope'], []],
])('after the question %s: %s', async (question, text, commands, spans) => {
  expect(await read(text, question)).toEqual({ commands, spans });
});

test.each([
  ['origin', 'Katni', 'from Katni'],
  ['destination', 'Katni', 'to Katni'],
  ['date', '3', 'date 3'],
  ['train', '3', 'item 3'],
])('the question decides what a bare answer is: %s', async (question, text, span) => {
  expect((await read(text, question)).spans).toEqual([span]);
});

test('an emergency at the end of a long message is found, with its coach', async () => {
  const story = 'hum log subah se safar kar rahe hain aur khidki se khet dekh rahe the. '.repeat(54);
  const { commands, spans } = await read(`${story}abhi S4 me aag lag gayi hai, jaldi madad bhejo`);
  expect(commands).toContain('emergency');
  expect(spans).toContain('coach S4');
});

test('a message is read the same alone as among others under other questions', async () => {
  const alone = await readTurn(nlp, 'Katni', 'origin');
  const together = await Promise.all(QUESTIONS.map((question) => readTurn(nlp, 'Katni', question)));
  expect(together[QUESTIONS.indexOf('origin')]).toEqual(alone);
});

test.each([
  ['12309 abhi kahan pahunchi', 'live_status'],
  ['cancel kiye ticket ka refund kab aayega', 'complaint'],
])('label folds the commands into the twenty railway intents: %s', async (text, intent) => {
  const { label, score, scores } = await nlp.label(text, { model: 'railway-intents' });
  expect([label, score]).toEqual([intent, scores[intent]]);
  expect(Object.keys(scores)).toHaveLength(20);
  expect(Object.values(scores).reduce((sum, each) => sum + each)).toBeCloseTo(1, 2);
});

test('an unknown question is refused with the known ones', async () => {
  await expect(readTurn(nlp, 'haan', 'weather')).rejects.toThrow(/Unknown question "weather".*origin/);
});

test('any text gets a probability for each command, and spans in order that point into it', async () => {
  const word = fc.oneof(
    fc.constantFrom('Patna', 'से', 'कल', '12309', '🙏', 'nahi', '\n'),
    fc.string({ unit: 'grapheme' }),
  );
  const message = fc.array(word, { maxLength: 12 }).map((words) => `${words.join(' ')}?`);
  const isSound = fc.asyncProperty(message, fc.constantFrom(...QUESTIONS), async (text, question) => {
    const { commands, spans } = await readTurn(nlp, text, question);
    expect(COMMANDS.every((command) => commands[command] >= 0 && commands[command] <= 1)).toBe(true);
    for (const [at, span] of spans.entries()) {
      expect(text.slice(span.start, span.end)).toBe(span.text);
      expect(span.start).toBeGreaterThanOrEqual(spans[at - 1]?.end ?? 0);
      expect(ROLES).toContain(span.role);
    }
  });
  await fc.assert(isSound, { seed: 21, numRuns: 40 });
});
