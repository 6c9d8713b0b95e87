import { join } from 'node:path';
import { shippedModels } from '@bolchal/runtime';
import { PunctuationModel } from './punctuation-model';
import { Punctuator } from './punctuator';

let model;
beforeAll(async () => void (model = await PunctuationModel.open(join(shippedModels, 'speech-hi'))));

/** A segment for each phrase, with `pause` seconds between them. */
function segments(phrases, pause) {
  let time = 0;
  return phrases.map((text) => {
    const words = text.split(' ').map((word) => ({ text: word, start: time, end: (time += 0.25), confidence: 1 }));
    time += pause;
    return { text, start: words[0].start, end: words.at(-1).end, words };
  });
}
const texts = (marked) => marked.map(({ text }) => text);

test.each([
  [['मेरा कार्ड खो गया है', 'नया कार्ड कब तक मिलेगा'], /^मेरा कार्ड खो गया है। नया कार्ड कब तक मिलेगा\?$/],
  [['क्या आप मेरी बात समझ रहे हैं'], /हैं\?$/],
  [['मैंने कल अपने भाई के', 'खाते में पैसे भेजे थे'], /के खाते .* थे।$/],
  [['उसने फोन तो किया था', 'लेकिन मैं घर पर नहीं था'], /था[,।] लेकिन .* था।$/],
  [['मेरा ओटीपी है', 'चार आठ', 'दो नौ'], /ओटीपी है चार आठ दो नौ।$/],
])('punctuates %j', (phrases, expected) => {
  expect(texts(new Punctuator(model, false).add(segments(phrases, 0.7), Infinity)).join(' ')).toMatch(expected);
});

test('a segment waits for the next words, but not through a long silence, and never in live audio', () => {
  const [said] = segments(['बिल जमा हो गया है'], 0);
  const recorded = new Punctuator(model, false);
  expect([recorded.add([said], 2), recorded.heldSince]).toEqual([[], 0]);
  expect(texts(recorded.add([], 7))).toEqual(['बिल जमा हो गया है।']);
  expect(texts(new Punctuator(model, true).add([said], 1.5))).toEqual(['बिल जमा हो गया है।']);
});
