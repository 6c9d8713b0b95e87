import { sentences } from './sentences';

test.each([
  [["He was convicted under Sec. 302 I.P.C. by the Hon'ble High Court.", 'He appealed.']],
  [['Respondent No. 2 relied on Ram Lal vs. State of U.P. and on Art. 21.', 'The plea failed.']],
  [['See A.I.R. 1950 S.C. 27 and (1973) 4 S.C.C. 225 at p. 230.']],
  [['It is in the State of U.P.', 'The court agreed, i.e. it held so.']],
  [['1. Mr. K. R. Rao of Tata Ltd. spoke.', '2. We said no.', 'Nobody came.']],
  [['डॉ. ए. पी. जे. कलाम आए।', 'बैठक शुरू हुई॥']],
  [['गवाह (आ. सा. 6) ने यह कहा।', 'अ. सा. 7 नहीं आया।']],
  [['मैं घर गया.', 'खाना खाया |', 'सो गया.']],
  [['उसने कहा, "मैं कल आऊँगा।"', 'फिर वह चला गया।']],
  [['😀 Rs. 1,299.50 diye the.', 'refund nahi aaya!! 😡', 'kyun?']],
  [['"Stop!" he said... and left.']],
  [['وہ آیا۔', 'کیوں؟']],
  [[]],
])('splits %j', (expected) => {
  expect(sentences(expected.join(' ')).map(({ text }) => text)).toEqual(expected);
});

test.each([
  ['ORDER\n\nThe appeal is\nallowed.', ['ORDER', 'The appeal is\nallowed.']],
  ['It was heard by\nthe High\n\nCourt in O.S.No. 4.', ['It was heard by\nthe High\n\nCourt in O.S.No. 4.']],
  ['STATE Vs.\n\nM/s. Acme Mills', ['STATE Vs.\n\nM/s. Acme Mills']],
  ['He lost.\n9. It asks: 1. Who paid?', ['He lost.', '9. It asks: 1. Who paid?']],
  ['Faults:\n- slow\n- hot', ['Faults:', '- slow', '- hot']],
  ['Nice phone.Battery is weak', ['Nice phone.', 'Battery is weak']],
])('reads the layout of %j', (text, expected) => {
  expect(sentences(text).map((sentence) => sentence.text)).toEqual(expected);
});
