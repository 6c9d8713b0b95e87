import { Backlog } from './backlog';

test('a job that is alone is admitted, however long', () => {
  expect(() => new Backlog(30, 1000).admit(1e9)).not.toThrow();
});

test('beside a long job a short one is admitted, and another long one is told when to come back', () => {
  const backlog = new Backlog(30, 1000);
  const long = backlog.admit(1e6);
  backlog.admit(100).leave();
  expect(() => backlog.admit(1e6)).toThrow(expect.objectContaining({ code: 'busy', retryAfterSeconds: 100 }));
  long.leave();
  expect(() => backlog.admit(1e6)).not.toThrow();
});

test('many short jobs fill the backlog too', () => {
  const backlog = new Backlog(1, 1000);
  expect(() => Array.from({ length: 101 }, () => backlog.admit(100))).toThrow(/within 1 seconds/);
});
