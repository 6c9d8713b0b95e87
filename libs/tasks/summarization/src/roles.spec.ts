import { roleCertainty, shownRole } from './roles';
import { ROLES } from './summary';

const judged = (roles, doubts = {}) => ({
  score: 0.5,
  roles: { ...Object.fromEntries(ROLES.map((role) => [role, 0])), ...roles },
  holding: 0,
  submission: 0,
  wordedAsSubmission: 0,
  ...doubts,
});

test.each([
  { name: 'a slight doubt', roles: { reasoning: 0.9 }, doubts: { submission: 0.1 }, shown: 'reasoning' },
  { name: 'a doubt in context', roles: { reasoning: 0.7 }, doubts: { submission: 0.3 }, shown: 'argument' },
  { name: 'a doubt from its words', roles: { ruling: 0.9 }, doubts: { wordedAsSubmission: 0.3 }, shown: 'argument' },
  { name: 'what was argued below', roles: { facts: 0.7 }, doubts: { submission: 0.3 }, shown: 'facts' },
])('the role with $name is $shown', ({ roles, doubts, shown }) => {
  expect(shownRole(judged(roles, doubts))).toBe(shown);
});

test('a doubt about the speaker costs a sentence more than a doubt between two headings of the court', () => {
  const sure = roleCertainty(judged({ reasoning: 1 }));
  const perhapsPrecedent = roleCertainty(judged({ reasoning: 0.7, precedent: 0.3 }));
  const perhapsSubmission = roleCertainty(judged({ reasoning: 0.9, argument: 0.1 }, { submission: 0.1 }));
  expect(perhapsPrecedent).toBeLessThan(sure);
  expect(perhapsSubmission).toBeLessThan(perhapsPrecedent);
});
