import fc from 'fast-check';
import { createScorer } from './index';

const ENGLISH = {
  reference: 'The court dismissed the appeal, with costs.',
  hypothesis: 'The appeal was dismissed by the court.',
};
const HINDI = { reference: 'अदालत ने अपील खारिज की', hypothesis: 'अदालत ने अपील मंज़ूर की' };
const near = (value) => expect.closeTo(value, 6);

// The values are those of jiwer, sacreBLEU and rouge-score.
test.each([
  ['wer', ENGLISH, { wer: near(6 / 7), cer: near(0.627907) }],
  ['bleu', ENGLISH, { bleu: near(0.0762744) }],
  ['bleu', HINDI, { bleu: near(0.427287) }],
  ['chrf', ENGLISH, { chrf: near(0.5284718) }],
  ['rouge', ENGLISH, { rouge1: { f1: near(5 / 7) }, rouge2: { f1: near(1 / 3) }, rougeL: { f1: near(3 / 7) } }],
])('%s equals its reference implementation (%#)', (measure, pair, expected) => {
  expect(createScorer(measure, { raw: true }).add(pair)).toMatchObject(expected);
});

test('vowel signs are letters, and the ways of writing a nasal are one', () => {
  expect(createScorer('rouge').add(HINDI)).toMatchObject({ rouge1: { f1: near(0.8) }, rouge2: { f1: near(0.5) } });
  const scorer = createScorer('wer');
  expect(scorer.add({ reference: 'मैं यहाँ हूँ।', hypothesis: 'मैं यहां, हूं' }).wer).toBe(0);
  expect(scorer.add({ reference: 'दिल में 2.5', hypothesis: 'दाल में 25 है' })).toMatchObject({
    substitutions: 2,
    insertions: 1,
  });
  expect(scorer.total()).toMatchObject({ wer: 0.5, words: 6 });
});

test('an alignment holds both texts, and costs the same both ways', () => {
  const words = fc.array(fc.constantFrom('क', 'का', 'ki'));
  const property = fc.property(words, words, (left, right) => {
    const score = (reference, hypothesis) =>
      createScorer('wer').add({ reference: reference.join(' '), hypothesis: hypothesis.join(' ') });
    const [there, back] = [score(left, right), score(right, left)];
    expect(there.alignment.flatMap(({ reference }) => reference ?? [])).toEqual(left);
    expect(there.alignment.flatMap(({ hypothesis }) => hypothesis ?? [])).toEqual(right);
    expect(there.wer * (left.length || 1)).toBeCloseTo(back.wer * (right.length || 1));
  });
  fc.assert(property, { seed: 1 });
});
