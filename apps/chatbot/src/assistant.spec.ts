import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '@bolchal/nlp';
import { Refusal } from '@bolchal/railway';
import { openStore } from '@bolchal/store';
import fc from 'fast-check';
import { openAssistant, openRailway } from './index';

const settings = {
  leastConfidence: 0.75,
  maxMessageCharacters: 1000,
  railwayTimeoutSeconds: 1,
  clock: () => new Date('2026-03-10T12:00+05:30'),
};
const nlp = await load();
const store = await openStore({});
const sandbox = await openRailway(store, settings);
const assistant = await openAssistant(nlp, sandbox, store, settings);
const folder = mkdtempSync(join(tmpdir(), 'bolchal-config-'));
afterAll(() => (rmSync(folder, { recursive: true }), Promise.all([nlp.close(), store.close()])));

/** Gives a function that sends messages as one new passenger, and returns the last reply. */
function passenger(to = assistant) {
  const owner = randomUUID();
  const say = async (...texts) => (await Promise.all(texts.map((text) => to.chat(owner, text)))).at(-1);
  return Object.assign(say, { bookings: () => sandbox.bookings({ passenger: owner }) });
}
const UP_TO_CONFIRMING = ['kal Delhi se Lucknow 12004 me chair car book karo', 'Asha Rao 34 F'];

test.each([
  ['pnr 452-1678903 ka kya hua', { pnr: '4521678903' }],
  ['मोबाइल 9876543210, पीएनआर २३४५६७८९०१ देखिए', { pnr: '2345678901' }],
  ['04011 kitni late hai', { train: '04011' }],
  ['15000 rupaye kat gaye aur ticket nahi bana', {}],
  ['12951 nahi aayi abhi tak, kahan hai', { train: '12951' }],
  ['Bhopal tak jana hai Agra se, 3 log, third ac', { origin: 'AGC', destination: 'BPL', passengers: '3', class: '3A' }],
  ['trains to Madras from Bombay next friday', { origin: 'CSMT', destination: 'MAS', date: '2026-03-20' }],
  ['ndls bpl ka kiraya', { origin: 'NDLS', destination: 'BPL' }],
  ['मुगलसराय से गया का किराया', { origin: 'DDU', destination: 'GAYA' }],
  ['Gorkhpur se Ahmdabad tatkal me seat hai?', { origin: 'GKP', destination: 'ADI', quota: 'tatkal' }],
  ['puri train me pani khatam ho gaya, S4 coach', { coach: 'S4' }],
  ['kitna kiraya lagega ghar se', {}],
  ['Delhi se Lucknow shatabdi ka kiraya', { origin: 'NDLS', destination: 'LKO', train: 'shatabdi' }],
  ['Varansi se Coimbatre ka kiraya', { origin: 'BSB', destination: 'CBE' }],
  ['platform no 4 par lift kharab hai', { platform: '4' }],
])('the slots of "%s"', async (text, slots) => {
  expect((await passenger()(text)).slots).toEqual(slots);
});

test('what is missing is asked for, in any order, and nothing is booked before the yes', async () => {
  const say = passenger();
  expect((await say('mujhe Lucknow jana hai, ticket book kar do')).reply).toContain('Kis station se');
  expect((await say('Delhi')).reply).toContain('tareekh');
  const trains = await say('14');
  expect(trains.slots).toMatchObject({ origin: 'NDLS', destination: 'LKO', date: '2026-03-14' });
  expect(trains.buttons.map(({ title }) => title.slice(0, 5))).toEqual(['12004', '12392']);
  await say('doosri wali', 'sleeper, 2 log', 'Anand 40 male');
  expect((await say('Gaya Devi, 38, F')).reply).toMatch(/12392[^]*Anand \(40 M\), Gaya Devi \(38 F\)[^]*sandbox/);
  expect(await say.bookings()).toEqual([]);
  const { slots } = await say('haan');
  expect(await say.bookings()).toMatchObject([{ pnr: slots.pnr, train: '12392', class: 'SL', date: '2026-03-14' }]);
});

test.each([
  [['nahi'], 0],
  [['cancel karo'], 0],
  [['haan, par parso ka'], 0],
  [['haan lekin abhi book mat karna'], 0],
  [['kya ye confirm milega?'], 0],
  [['namaste', 'haan'], 0],
  [['nahi', 'haan'], 0],
  [['haan book kar do'], 1],
  [['हाँ'], 1],
  [['/affirm', '/affirm', 'haan'], 1],
])('after "shall I book it?", %j books %i', async (answers, count) => {
  const say = passenger();
  await say(...UP_TO_CONFIRMING, ...answers);
  expect(await say.bookings()).toHaveLength(count);
});

test('a correction replaces one slot, and a bad one erases nothing', async () => {
  const say = passenger();
  await say(...UP_TO_CONFIRMING);
  const bad = await say('30 February kar do');
  expect([bad.slots.date, bad.reply]).toEqual(['2026-03-11', expect.stringContaining('Aisi koi tareekh nahi')]);
  expect((await say('Delhi se nahi, Aligarh se')).slots).toMatchObject({ origin: 'ALJN', destination: 'LKO' });
  await say('Lucknow ki jagah Kanpur', 'haan');
  expect(await say.bookings()).toMatchObject([{ origin: 'ALJN', destination: 'CNB' }]);
});

test('slots carry over to a new topic, and a value alone asks the last enquiry again', async () => {
  const say = passenger();
  await say('what is the fare from Mumbai to Delhi');
  expect((await say('are there any seats tomorrow')).reply).toMatch(/11 Mar[^]*12951.*MMCT/);
  expect((await say('and on friday?')).reply).toMatch(/13 Mar[^]*12951/);
});

test('a train is found by name, and one that does not serve the journey is not swapped silently', async () => {
  expect((await passenger()('श्रमजीवी एक्सप्रेस का टाइम टेबल')).buttons).toHaveLength(2);
  const say = passenger();
  expect((await say('kal Pune se Mumbai 12951 me ticket book karo')).reply).toMatch(
    /12951 nahi hai[^]*12124[^]*kaun si train/,
  );
});

test("another passenger sees a PNR's status without its names, and cannot cancel it", async () => {
  const { slots } = await passenger()(...UP_TO_CONFIRMING, 'haan');
  const other = passenger();
  expect((await other(`status of pnr ${slots.pnr}`)).reply).toContain('Passenger 1: confirmed');
  expect((await other('please cancel this ticket')).reply).toContain('Only the person who booked');
});

test('when the railway is down the slots are kept, and a retry sends the same request', async () => {
  let isDown = true;
  async function book(request) {
    const booked = await sandbox.book(request);
    if (isDown) throw new Refusal('railway_down');
    return booked;
  }
  const say = passenger(await openAssistant(nlp, { ...sandbox, book }, store, settings));
  expect(await say(...UP_TO_CONFIRMING, 'haan')).toMatchObject({
    reply: expect.stringContaining('jawab nahi de raha'),
    slots: { class: 'CC' },
  });
  isDown = false;
  await say('namaste', 'ticket book karo', 'haan');
  expect(await say.bookings()).toHaveLength(1);
});

test("an operator's booking ends in its payment link, and card numbers are turned away", async () => {
  const book = async () => ({ paymentUrl: 'https://pay.test/1' });
  const say = passenger(await openAssistant(nlp, { ...sandbox, book }, store, settings));
  expect((await say(...UP_TO_CONFIRMING, 'haan')).reply).toContain('https://pay.test/1');
  expect((await say('mera card 4111 1111 1111 1111 hai')).reply).toContain('kabhi na bhejein');
});

test.each([
  ['2 chai aur ek veg thali', '2 × Tea, 1 × Veg thali'],
  ['दो समोसे और पानी भेज दो', '2 × समोसा, 1 × पानी'],
  ['one chicken biryani, 3 bottles water', '1 × Chicken biryani, 3 × Water'],
  ['biryani', 'Poora naam'],
])('the order "%s"', async (text, expected) => {
  expect((await passenger()(...UP_TO_CONFIRMING, 'haan', '/food_order', text)).reply).toContain(expected);
});

test.each([
  ['mere papa ko saans nahi aa rahi, jaldi doctor bhejo', /112[^]*H-/],
  ['I want to speak to a real agent', /None of our staff[^]*H-[^]*139/],
  ['எனக்கு டிக்கெட் வேண்டும்', /not sure/],
])('"%s" goes to a person, and the assistant goes on answering', async (text, reply) => {
  const say = passenger();
  expect(await say(text)).toMatchObject({ escalated: true, reply: expect.stringMatching(reply) });
  expect(await say('show the timetable of 12951')).toMatchObject({
    escalated: false,
    reply: expect.stringContaining('Surat'),
  });
});

test('a general question that the FAQ lacks gets no other answer', async () => {
  expect((await passenger()('what do the yellow stripes painted on coaches mean')).reply).toContain(
    'do not have an answer',
  );
});

test("an operator's files switch an intent off and change a reply; a mistake in them is named", async () => {
  const open = () => openAssistant(nlp, sandbox, store, { ...settings, config: folder });
  const reply = (text) => `switched_off: { english: '${text}', hindi: बंद, hinglish: band }`;
  writeFileSync(join(folder, 'flows.yml'), 'food_order: { enabled: false }');
  writeFileSync(join(folder, 'replies.yml'), reply('Not here'));
  expect((await passenger(await open())('I want to order lunch to my seat')).reply).toBe('Not here');
  writeFileSync(join(folder, 'replies.yml'), reply('Not {there}'));
  await expect(open()).rejects.toThrow(/replies\.yml[^]*\{there\}/);
});

test('any run of messages gets whole replies, and spans that point into the text', async () => {
  const pieces = [
    '12004',
    '4521678903',
    'Delhi',
    'se',
    'लखनऊ',
    'nahi',
    'kal',
    '31 Feb',
    '🙏',
    'B२',
    'SL',
    'Om 8',
    'rajdhani',
    '{x}',
    '\0',
    ',',
    '2 log',
    'constructor',
  ];
  const flows = [
    'ticket_booking',
    'tatkal_booking',
    'ticket_cancel',
    'pnr_status',
    'train_schedule',
    'seat_availability',
    'fare_enquiry',
  ];
  flows.push(
    'platform_info',
    'live_status',
    'food_order',
    'complaint',
    'general_query',
    'affirm',
    'deny',
    'inform{"origin":"constructor"}',
  );
  const typed = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((parts) => `${parts.join(' ')} .`);
  const messages = fc.array(
    fc.oneof(
      typed,
      fc.constantFrom(...flows).map((name) => `/${name}`),
    ),
    { minLength: 6, maxLength: 10 },
  );
  await fc.assert(
    fc.asyncProperty(messages, async (texts) => {
      const say = passenger();
      for (const text of texts) {
        expect((await say(text)).reply).toMatch(/^(?![^]*(?:undefined|NaN|[{}]))[^]+/);
        for (const { start, end } of (await assistant.parse(text)).mentions)
          expect(text.slice(start, end)).toMatch(/^\S(?:.*\S)?$/);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
