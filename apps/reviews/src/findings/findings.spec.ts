import { findAlerts } from './alerts';
import { addDays } from './calendar';
import { mineTopics } from './topics';

function alertsFor(complaints, reviews) {
  const nthDay = (week) => addDays('2026-01-05', 7 * week);
  return findAlerts(
    complaints.map((count, week) => ({ category: 'food', label: 'negative', date: nthDay(week), reviews: count })),
    complaints.map((_, week) => ({ name: nthDay(week), reviews, unknown: 0 })),
  );
}

test('a jump is an alert only if it is large and beyond chance', () => {
  expect(alertsFor([5, 6, 4, 5, 20], 100)).toEqual([
    { category: 'food', from: '2026-02-02', to: '2026-02-08', negative: 20, reviews: 100, usual: 0.05 },
  ]);
  expect(alertsFor([5, 6, 4, 5, 11], 100)).toEqual([]);
  expect(alertsFor([5000, 5000, 5600], 100_000)).toEqual([]);
  expect(alertsFor([50], 100)).toEqual([]);
});

test('topics are words that keep company, in any order, named as most people say them', () => {
  const said = {
    'refund pending': 6,
    'pending refund still': 3,
    'soup spilled': 4,
    'soup cold': 1,
    'rude rider': 2,
    'app slow': 1,
  };
  const complaints = Object.entries(said).flatMap(([evidence, times]) =>
    Array(times).fill({ evidence, words: evidence.split(' ') }),
  );
  expect(mineTopics(complaints)).toEqual([
    { topic: 'pending refund', title: 'refund pending' },
    { topic: 'soup spilled', title: 'soup spilled' },
  ]);
});
