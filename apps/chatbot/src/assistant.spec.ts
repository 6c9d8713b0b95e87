import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '@bolchal/nlp';
import { Refusal } from '@bolchal/railway';
import { openStore } from '@bolchal/store';
import fc from 'fast-check';
import { flowStack } from './conversations/flow-stack';
import { openTables } from './conversations/tables';
import { openAssistant, openRailway } from './index';

const settings = {
  leastConfidence: 0.5,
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
  [['namaste', 'ok'], 0],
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

test('a booking that an older version proposed, and may have sent, is shown again and keeps its key', async () => {
  const slots = { origin: 'NDLS', destination: 'LKO', date: '2026-03-11', train: '12004', class: 'CC' };
  const travellers = [{ name: 'Om', age: 8 }];
  const ride = { ...slots, quota: 'general', travellers, worstStanding: 'confirmed', total: 745 };
  const input = { ...ride, passenger: 'older', idempotencyKey: 'sent before' };
  await sandbox.book(input);
  const task = { intent: 'ticket_booking', opening: 'book karo', key: 'task', asked: 'confirmation' };
  const state = JSON.stringify({ slots, travellers, task, proposal: { operation: 'book', input }, buttons: [] });
  const db = await openTables(store);
  const updated_at = settings.clock().toISOString();
  await db.insertInto('conversations').values({ owner: 'older', state, messages: 2, updated_at }).execute();
  await flowStack.up(db);
  expect(await assistant.chat('older', 'yes')).toMatchObject({
    slots,
    done: [],
    reply: expect.stringContaining('Om (8)'),
  });
  expect((await assistant.chat('older', 'yes')).done).toEqual(['booked']);
  expect(await sandbox.bookings({ passenger: 'older' })).toHaveLength(1);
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

test.each([
  ['kitna saman le ja sakte hain', '70'],
  ['bacche ka ticket lagta hai kya', 'saal'],
  ['train chhut gayi ab kya karu', 'naya ticket'],
  ['kya main apna kutta saath le ja sakta hu', 'first AC'],
])('the FAQ answers "%s"', async (text, words) => {
  expect((await passenger()(text)).reply).toContain(words);
});

test('a bare name of a station says where an emergency is', async () => {
  const say = passenger();
  await say('mere papa behosh ho gaye hain, doctor bhejo');
  expect(await say('Surat')).toMatchObject({ slots: { station: 'ST' }, reply: expect.stringContaining('Surat') });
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

describe('confirmations', () => {
  let minutes = 0;
  const clock = () => new Date(settings.clock().getTime() + minutes * 60_000);
  let timed;
  beforeAll(async () => (timed = await openAssistant(nlp, sandbox, store, { ...settings, clock })));
  beforeEach(() => (minutes = 0));
  const BOOKED = [...UP_TO_CONFIRMING, 'haan'];
  const SECOND = ['15 March ko Delhi se Mumbai 12952 me 3A book karo', 'Om Das 40 M', 'haan'];

  test.each([
    'ok let me think',
    'yes only if lower berth',
    'haan ruko',
    'ok?',
    'haan kitna lagega',
    '/affirm@0.5',
    '/affirm{"a":',
  ])('"%s" asks again, and a plain yes then books', async (doubt) => {
    const say = passenger();
    const again = { done: [], escalated: false, reply: expect.stringMatching(/book it\?|Book kar doon\?/) };
    expect(await say(...UP_TO_CONFIRMING, doubt)).toMatchObject(again);
    expect((await say('ji haan, kar dijiye')).done).toEqual(['booked']);
  });

  test('a proposal lapses after ten minutes, with its button, and is shown again', async () => {
    const say = passenger(timed);
    const { buttons } = await say(...BOOKED, 'ticket cancel karna hai');
    minutes = 11;
    expect(await say('ok')).toMatchObject({ done: [], reply: expect.stringContaining('Cancel kar doon?') });
    expect((await say(buttons[0].payload)).done).toEqual([]);
    minutes = 21;
    expect((await say('ok')).done).toEqual(['cancelled']);
  });

  test.each([
    [['cancel karne pe kitna katega']],
    [['what happens if I cancel my ticket']],
    [['mujhe ticket cancel nahi karna']],
    [['ticket cancel karna hai', 'cancel mat karo']],
    [['ticket cancel karna hai', 'ok keep it']],
    [['ticket cancel karna hai', '/restart']],
    [['ticket cancel karna hai', '/session_start']],
    [['train me 2 chai kitne ki milegi']],
  ])('after %j, no "ok" does anything', async (texts) => {
    const say = passenger();
    await say(...BOOKED, ...texts);
    for (const yes of ['ok', 'haan', '/affirm']) expect((await say(yes)).done).toEqual([]);
  });

  test.each(['ok', 'haan', '/affirm'])('after a side question, "%s" only shows a cancellation again', async (yes) => {
    const say = passenger();
    const again = await say(...BOOKED, 'ticket cancel karna hai', 'kitna saman le ja sakte hain', yes);
    expect(again).toMatchObject({ done: [], reply: expect.stringContaining('Cancel kar doon?') });
  });

  test('a question about the charge is answered, and can be followed by the request', async () => {
    const say = passenger();
    const { reply, buttons } = await say(...BOOKED, 'cancel karne pe kitna katega');
    expect(reply).toMatch(/₹\d+ katenge/);
    expect((await say(buttons[0].payload, 'haan')).done).toEqual(['cancelled']);
    expect((await passenger()(...BOOKED, 'what if I cancel my ticket', 'cancel it', 'yes')).done).toEqual([
      'cancelled',
    ]);
  });

  test('a request that is sent twice does not confirm itself', async () => {
    const say = passenger();
    expect((await say(...BOOKED, 'ticket cancel karo', 'ticket cancel karo')).done).toEqual([]);
    expect((await say('haan cancel karo')).done).toEqual(['cancelled']);
  });

  test('a declined booking is not brought back by a question', async () => {
    const say = passenger();
    await say(...UP_TO_CONFIRMING, 'nahi', 'ticket book nahi karna hai', 'ticket kaise book hota hai', 'ok', 'ok');
    expect(await say.bookings()).toEqual([]);
  });

  test.each([
    'Delhi se Lucknow wala ticket cancel karo',
    'Lucknow wala ticket cancel karo',
    'kal ka ticket cancel kar do',
    '12004 ka ticket cancel karo',
    'Asha ka ticket cancel karo',
  ])('of two tickets, "%s" cancels the one named', async (request) => {
    const say = passenger();
    await say(...BOOKED, ...SECOND);
    expect((await say(request, 'haan')).done).toEqual(['cancelled']);
    expect(await say.bookings()).toMatchObject([{ train: '12952' }]);
  });

  test.each(['ticket cancel karo', 'Pune se Jaipur wala ticket cancel karo'])(
    'of two, "%s" asks which',
    async (text) => {
      const say = passenger();
      const { buttons } = await say(...BOOKED, ...SECOND, text, 'haan');
      expect(await say.bookings()).toHaveLength(2);
      await say(buttons[0].payload, 'haan');
      expect(await say.bookings()).toMatchObject([{ train: '12952' }]);
    },
  );

  test.each([
    ['2 ticket', 'Baaki 1'],
    ['do ticket', 'Baaki 1'],
    ['teen seat', 'Baaki 2'],
    ['book kar do ticket', 'Book kar doon?'],
  ])('"%s" and one name gives "%s"', async (count, reply) => {
    const opening = `kal Delhi se Lucknow 12004 me chair car, ${count} book karo`;
    expect((await passenger()(opening, 'Asha 34 F')).reply).toContain(reply);
  });

  test.each([
    ['Test Sathi 30 M lower berth', 'Test Sathi (30 M, lower)'],
    ['lalrinpuii 27 f, k v rao 61 m', 'lalrinpuii (27 F), k v rao (61 M)'],
    ['mera naam Ravi hai umar 30', '\nRavi (30)'],
  ])('the travellers of "%s"', async (text, party) => {
    expect((await passenger()(UP_TO_CONFIRMING[0], text)).reply).toContain(party);
  });

  test('a berth is no part of a name, and correcting one traveller keeps the others', async () => {
    const say = passenger();
    const { reply } = await say(UP_TO_CONFIRMING[0], 'Ramesh 42 M window, Sita 38 F');
    expect(reply).toContain('Ramesh (42 M, window), Sita (38 F)');
    expect((await say('Sita ki age 33 hai')).reply).toContain('Ramesh (42 M, window), Sita (33 F)');
  });

  test('no run of messages acts without a plain yes to the fresh proposal before it', async () => {
    const yeses = ['haan', 'ok', '/affirm'];
    const requests = ['/ticket_booking', 'mujhe ticket cancel karna hai', '2 chai order karo', 'Om 8 M'];
    const others = ['ok ruko', 'haan?', 'nahi', 'namaste', 'cancel pe kitna katega', 'parso', '/restart', '/human'];
    const step = fc.record({
      text: fc.oneof(...[yeses, yeses, requests, requests, others].map((list) => fc.constantFrom(...list)), fc.nat(3)),
      wait: fc.constantFrom(0, 0, 0, 10, 11),
    });
    let acts = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 14 }), async (steps) => {
        minutes = 0;
        const say = passenger(timed);
        const replies = [await say(...SECOND, 'ticket cancel karo')];
        const yesButton = ({ buttons }) => buttons.find(({ payload }) => payload.startsWith('/affirm'))?.payload;
        for (const { text, wait } of steps) {
          const shown = replies.map(yesButton).filter(Boolean);
          const sent = typeof text === 'number' ? shown.at(-1 - (text % shown.length)) : text;
          const open = yesButton(replies.at(-1));
          const held = JSON.stringify((await say.bookings()).map(({ pnr }) => pnr));
          minutes += wait;
          const reply = await say(sent);
          replies.push(reply);
          const isAllowed = open !== undefined && wait <= 10 && (yeses.includes(sent) || sent === open);
          const hasChanged = held !== JSON.stringify((await say.bookings()).map(({ pnr }) => pnr));
          if (hasChanged || reply.done.length) expect([sent, isAllowed, reply.done.length]).toEqual([sent, true, 1]);
          acts += reply.done.length;
        }
      }),
      { seed: 1, numRuns: 20, endOnFailure: true },
    );
    expect(acts).toBeGreaterThan(5);
  });
});

test('a result says what was done, and which trains it offers', async () => {
  const say = passenger();
  const { trains, done } = await say('kal Delhi se Lucknow ki trains');
  expect([done, trains.map(({ number }) => number)]).toEqual([[], ['12004', '12392']]);
  expect(trains[0]).toMatchObject({ departs: '06:10', arrives: expect.stringMatching(/^\d\d:\d\d$/), days: 0 });
  expect((await say(...UP_TO_CONFIRMING, 'haan', 'khana order karna hai', '2 chai', 'haan')).done).toEqual(['ordered']);
  expect((await say('C1 me toilet bahut ganda hai')).done).toEqual(['complained']);
});

test('a complaint about a station is not filed against the train of an earlier topic', async () => {
  const { reply, done } = await passenger()('12951 kahan hai', 'Patna station ka toilet bahut ganda hai');
  expect([done, reply]).toEqual([['complained'], expect.not.stringContaining('12951')]);
});

test.each([
  [['mera OTP ye hai', '482913'], '[OTP]'],
  [['otp bheju kya', 'ruko', 'ye raha ४८२९१३ jaldi karo'], 'ye raha [OTP] jaldi karo'],
  [['ओटीपी बताता हूँ', 'चार आठ दो नौ एक तीन'], '[OTP]'],
  [['card ka cvv chahiye?', '917'], '[CVV]'],
  [['my password is', 'Rohan@1234'], '[PASSWORD]'],
  [['my password is', 'gulabjamun'], '[PASSWORD]'],
  [['aadhaar number deta hu', '2345 6789 0123'], '[AADHAAR]'],
  [['আমার ওটিপি', '482913'], '[OTP]'],
  [['OTP nahi aa raha', '12951'], '12951'],
  [['account se paisa kat gaya, OTP bhi aaya', '4521678903'], '4521678903'],
  [['password bhool gaya', 'call karo 9876543210'], 'call karo 9876543210'],
  [['password bhool gaya', '/pnr_status'], '/pnr_status'],
  [['OTP nahi aa raha', '15 March 2026 ko Rs 1450 kate'], '15 March 2026 ko Rs 1450 kate'],
])('after %j the last message is kept as "%s"', async (texts, kept) => {
  expect((await passenger()(...texts)).text).toBe(kept);
});

test('repeated words and one very long word are answered at the size limit', async () => {
  for (const piece of ['haan ', 'a', 'Delhi se ', 'rajdhani ', '1 ', 'otp 12 ', 'कल ']) {
    const text = piece.repeat(1000).slice(0, settings.maxMessageCharacters);
    expect((await passenger()('otp pin cvv password', text)).reply).not.toBe('');
  }
});

test('an estimated time, a skipped stop and a service that is yet to begin are shown as such', async () => {
  const marks = { estimated: true, departures: [360, 480], from: '2026-04-01' };
  const railway = {
    ...sandbox,
    search: async (query) => (await sandbox.search(query)).map((leg) => ({ ...leg, ...marks })),
    position: async (query) => ({ ...(await sandbox.position(query)), skipped: ['ST'] }),
    async train(query) {
      const train = await sandbox.train(query);
      return { ...train, stops: train.stops.map((stop) => ({ ...stop, estimated: stop.station === 'ST' })) };
    },
  };
  const say = passenger(await openAssistant(nlp, railway, store, settings));
  expect((await say('/train_schedule{"train":"12951"}')).reply.match(/.*estimated.*/g)).toEqual([
    expect.stringContaining('Surat'),
  ]);
  expect((await say('/live_status{"station":"ST"}')).reply).toContain('not to stop at Surat');
  expect((await say('/train_schedule{"origin":"NDLS","destination":"LKO"}')).reply).toMatch(
    /\(estimated\) · leaves at 06:00, 08:00 · runs from .*1 Apr/,
  );
});
