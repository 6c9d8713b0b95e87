import {
  calibrationError,
  classificationReport,
  entitiesOfTags,
  entityReport,
  labelledSentence,
  wordErrorRate,
} from './index';

test('a label that is only ever predicted counts as a miss, and not as a class', () => {
  const pairs = ['aa', 'aa', 'ab', 'bb', 'b?'].map(([expected, predicted]) => ({ expected, predicted }));
  const report = classificationReport(pairs);
  expect(report).toMatchObject({
    rows: 5,
    accuracy: 0.6,
    confusion: { a: { a: 2, b: 1, '?': 0 }, b: { a: 0, b: 1, '?': 1 } },
  });
  expect(report.classes.a).toEqual({ precision: 1, recall: 2 / 3, f1: 0.8, support: 3 });
  expect(report.macroF1).toBeCloseTo(0.65);
  expect(report.weightedF1).toBeCloseTo(0.68);
});

// The expected scores are seqeval's, with mode="strict" and scheme=IOB2.
test.each([
  { name: 'a short span', expected: 'B-PER I-PER O B-LOC', predicted: 'B-PER O O B-LOC', f1: 0.5 },
  { name: 'an I- with no B-', expected: 'B-PER I-PER O B-LOC', predicted: 'I-PER I-PER O B-LOC', f1: 2 / 3 },
  { name: 'neighbours merged', expected: 'B-LOC B-LOC B-ORG', predicted: 'B-LOC I-LOC B-ORG', f1: 0.4 },
  { name: 'a change of type', expected: 'B-ORG O', predicted: 'B-ORG I-LOC', f1: 1 },
])('entity F1 with $name', ({ expected, predicted, f1 }) => {
  const pair = { expected: entitiesOfTags(expected.split(' ')), predicted: entitiesOfTags(predicted.split(' ')) };
  expect(entityReport([pair]).f1).toBeCloseTo(f1);
});

test.each([
  { scheme: 'IOB2', tags: 'B-PER I-PER O B-LOC' },
  { scheme: 'IOB1', tags: 'I-PER I-PER O I-LOC' },
  { scheme: 'BIOES', tags: 'B-PERSON E-PERSON S-MISC S-GPE' },
  { scheme: 'bare, in lower case', tags: 'person person other location' },
])('tags in $scheme give the same entities', ({ tags }) => {
  const tokens = ['कल्पना', 'चावला', 'और', 'करनाल।'].map((text, index) => ({ text, tag: tags.split(' ')[index] }));
  const { text, entities } = labelledSentence(tokens);
  expect(entities.map(({ type, start, end }) => `${type} ${text.slice(start, end)}`)).toEqual([
    'PER कल्पना चावला',
    'LOC करनाल',
  ]);
});

test('word errors are summed over all pairs', () => {
  const pairs = [
    { reference: 'a b c', hypothesis: 'a x c d' },
    { reference: 'e', hypothesis: 'e' },
  ];
  expect(wordErrorRate(pairs)).toBe(0.5);
});

test('calibration error is the gap between confidence and accuracy', () => {
  expect(calibrationError([true, true, true, false].map((correct) => ({ confidence: 0.95, correct })))).toBeCloseTo(
    0.2,
  );
});
