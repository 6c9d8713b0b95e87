import { watchForOverrun } from './overrun';

/** Finishes texts of 1,000 characters on a clock of its own. */
function run(texts: number, secondsEach: number, { opening = 0, deadline = 30 } = {}) {
  let seconds = opening;
  const finished = watchForOverrun(texts * 1000, deadline, () => seconds * 1000);
  try {
    for (let text = 0; text < texts; text++) {
      seconds += secondsEach;
      finished(1000);
    }
    return { seconds };
  } catch (error) {
    return { seconds, error };
  }
}

test('a call that would overrun is refused after the trial, and told how to split', () => {
  expect(run(160, 0.5)).toMatchObject({
    seconds: 2.5,
    error: { code: 'too_large', message: expect.stringMatching(/about 80 seconds.*3 or more parts/) },
  });
});

test.each([
  { name: 'fits the deadline', texts: 58, options: {} },
  { name: 'waited for a model to open', texts: 58, options: { opening: 20 } },
  { name: 'has no deadline', texts: 1000, options: { deadline: Infinity } },
])('a call that $name is finished', ({ texts, options }) => {
  expect(run(texts, 0.5, options).error).toBeUndefined();
});
