import { load } from './index';

const nlp = await load();
afterAll(() => nlp.close());
const sentimentOf = async (text) => (await nlp.analyze(text, { tasks: ['sentiment'] })).sentiment;

test.each([
  ['positive', 'is mixer ne to dil jeet liya, bohot badhiya chalta h'],
  ['negative', 'do din me hi band ho gaya, ekdum ghatiya saman'],
  ['neutral', 'ye bag kis kis colour me aata hai?'],
  ['negative', 'chai bilkul acchi nahi thi'],
  ['negative', 'quality zara bhi achhi nahi'],
  ['positive', 'chai bahut acchi thi'],
  ['positive', 'कमरा साफ़ था और नाश्ता लाजवाब'],
  ['negative', 'Kindly refund, the parcel has still not reached me after three weeks'],
  ['positive', '😍😍'],
  ['negative', '🤬'],
  ['positive', 'हॉटेल खूप छान आणि स्वच्छ होते'],
  ['negative', 'ఈ దుకాణంలో సేవ చాలా చెత్తగా ఉంది'],
  ['positive', 'ಈ ಅಂಗಡಿಯ ಸೇವೆ ತುಂಬಾ ಚೆನ್ನಾಗಿದೆ'],
  ['negative', 'ഈ കടയിലെ സേവനം വളരെ മോശമാണ്'],
])('%s: %s', async (label, text) => {
  const sentiment = await sentimentOf(text);
  expect(sentiment).toMatchObject({ label, score: sentiment.scores[label] });
  expect(sentiment.scores.positive + sentiment.scores.neutral + sentiment.scores.negative).toBeCloseTo(1, 4);
});

test.each([
  'Ce téléphone est vraiment très mauvais et je veux être remboursé',
  '这个手机非常好用',
  'Очень плохой телефон',
  'આ દુકાનની સેવા ખૂબ સરસ છે',
  'এই দোকানের পরিষেবা খুব খারাপ',
  'இந்த கடையில் சேவை மிகவும் அருமை',
  'he dukan khup chhan aahe, mala aavadla',
  'یہ دکان بہت اچھی ہے',
])('no guess for an uncovered language: %s', async (text) => {
  expect(await sentimentOf(text)).toEqual({ label: 'unknown', score: 0, scores: {} });
});

test('a long text is read to its end', async () => {
  const opening = 'Phone accha laga. '.repeat(40);
  expect((await sentimentOf(opening)).label).toBe('positive');
  expect((await sentimentOf(opening + 'Ab screen kharab hai aur service bekaar. '.repeat(100))).label).toBe('negative');
});
