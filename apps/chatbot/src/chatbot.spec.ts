import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { load } from '@bolchal/nlp';
import { serve } from '@bolchal/server';
import { SAID, voice } from '@bolchal/speech/voices';
import { openStore, scratchStores } from '@bolchal/store';
import { SignJWT } from 'jose';
import { Webhook } from 'standardwebhooks';
import { openTables } from './conversations/tables';
import { openChatbot, openRailway } from './index';

const PASSENGER_SECRET = 'p'.repeat(32);
const HELP_DESK_SECRET = `whsec_${btoa('h'.repeat(24))}`;
const nlp = await load();
afterAll(() => nlp.close());

describe.each(scratchStores())('$dialect', ({ create }) => {
  let scratch, running;
  let now = Date.parse('2026-03-10T12:00+05:30');

  async function start(extra) {
    const store = await openStore(scratch.settings);
    const limits = { leastConfidence: 0.5, maxMessageCharacters: 1000, railwayTimeoutSeconds: 1, retentionDays: 30 };
    const settings = { ...limits, clock: () => new Date(now), passengerSecret: PASSENGER_SECRET, ...extra };
    const chatbot = await openChatbot(nlp, await openRailway(store, settings), store, settings);
    const keys = { apiKey: 'api', staffKey: 'staff' };
    const server = await serve([chatbot], {
      host: '127.0.0.1',
      port: 0,
      allowedHosts: [],
      corsOrigins: [],
      maxBodyBytes: 1e6,
      ...keys,
    });
    running = { store, url: server.url, stop: () => server.close().then(chatbot.close).then(store.close) };
  }
  const restart = (extra) => running.stop().then(() => start(extra));
  beforeAll(async () => ((scratch = await create()), start()));
  afterAll(() => running.stop().then(scratch.remove));

  async function call(line, { body, key } = {}) {
    const [method, path] = line.split(' ');
    const headers = key ? { Authorization: `Bearer ${key}` } : {};
    const response = await fetch(running.url + path, { method, headers, body: JSON.stringify(body) });
    const reply = await response.json();
    return Array.isArray(reply) ? reply : { ...reply, status: response.status };
  }
  const chat = (text, conversation, key) => call('POST /v1/chat', { body: { text, conversation }, key });
  const messageTexts = async (conversation) =>
    (await call(`GET /v1/chat/messages?conversation=${conversation}`)).messages.map(({ text }) => text);
  const staff = (line, body) => call(line.replace(' ', ' /v1/staff'), { body, key: 'staff' });

  /** All that the assistant's tables hold. */
  async function stored() {
    const db = await openTables(running.store);
    const tables = ['conversations', 'messages', 'escalations'];
    return JSON.stringify(await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute())));
  }
  const rasa = (sender, message) => call('POST /webhooks/rest/webhook?token=api', { body: { sender, message } });

  test('a voice note is understood as its words are, and one in English is refused', async () => {
    async function send(name) {
      const body = new FormData();
      body.set('file', new Blob([readFileSync(voice(name))]));
      return (await fetch(`${running.url}/v1/chat/voice`, { method: 'POST', body })).json();
    }
    const reply = await send('ticket');
    expect(reply).toMatchObject({ heard: SAID.ticket, intent: 'ticket_booking' });
    expect(reply.slots).toEqual({ origin: 'NDLS', destination: 'LKO', date: '2026-03-11' });
    expect((await messageTexts(reply.conversation))[0]).toBe(SAID.ticket);
    expect((await send('english')).error.message).toMatch(/does not sound like Hindi/);
  });

  test('a conversation survives a restart, without its card number', async () => {
    const { conversation } = await chat('Pune se Jaipur ka kiraya batao, card 4111 1111 1111 1111');
    await restart();
    expect((await chat('sleeper', conversation)).slots).toEqual({ origin: 'PUNE', destination: 'JP', class: 'SL' });
    expect((await messageTexts(conversation))[0]).toBe('Pune se Jaipur ka kiraya batao, card [CARD]');
    await call(`DELETE /v1/chat?conversation=${conversation}`);
    expect(await messageTexts(conversation)).toEqual([]);
  });

  test('a name is believed only with the API key or a signed token', async () => {
    const signToken = (secret, expiry) =>
      new SignJWT({ sub: 'asha' })
        .setProtectedHeader({ alg: 'HS256' })
        .setExpirationTime(expiry)
        .sign(new TextEncoder().encode(secret));
    await chat('12951 kahan hai', 'asha', 'api');
    expect(await chat('namaste', undefined, await signToken(PASSENGER_SECRET, '1h'))).toMatchObject({
      slots: { train: '12951' },
    });
    const refused = [
      chat('namaste', 'asha'),
      chat('namaste', 'asha', 'staff'),
      chat('namaste', `s.${'a'.repeat(22)}.${'a'.repeat(22)}`),
      chat('namaste', undefined, await signToken('q'.repeat(32), '1h')),
      chat('namaste', undefined, await signToken(PASSENGER_SECRET, '-1h')),
      call('GET /v1/chat/messages?conversation=asha'),
      call('POST /webhooks/rest/webhook', { body: { sender: 'asha', message: 'namaste' } }),
      call('GET /v1/staff/escalations', { key: 'api' }),
      call('GET /v1/staff/complaints'),
    ];
    expect((await Promise.all(refused)).map(({ status }) => status)).toEqual(refused.map(() => 401));
  });

  test('a repeated id gets the same reply, and a long message a refusal', async () => {
    const send = () =>
      call('POST /v1/chat', { body: { text: '12951 me AC band hai', conversation: 'twice', id: '1' }, key: 'api' });
    expect(await send()).toEqual(await send());
    expect((await staff('GET /complaints')).complaints).toMatchObject([
      { train: '12951', details: '12951 me AC band hai' },
    ]);
    expect(await chat('a'.repeat(1001))).toMatchObject({ status: 413, error: { code: 'too_large' } });
  });

  test('staff set the status of a complaint, and its passenger is told it', async () => {
    const { conversation } = await chat('12952 S4 me mera purse chori ho gaya tha');
    await chat('usme ID card aur do hazaar rupaye the', conversation);
    const [first] = (await staff('GET /complaints?order=priority')).complaints;
    expect(first).toMatchObject({
      category: 'security',
      priority: 'high',
      details: expect.stringContaining('ID card'),
    });
    await staff(`POST /complaints/${first.reference}`, { status: 'in_progress', remark: 'RPF ko bheja hai' });
    expect((await chat('meri shikayat ka kya hua', conversation)).reply).toMatch(/kaam chal raha hai.*RPF ko bheja/);
    expect((await staff('POST /complaints/C-0', { status: 'resolved' })).status).toBe(404);
  });

  test("Rasa's shapes, with offsets in code points", async () => {
    const body = { sender: 'r1', message: 'hello' };
    const [message] = await call('POST /webhooks/rest/webhook?token=api', { body });
    expect(message).toMatchObject({
      recipient_id: 'r1',
      buttons: expect.arrayContaining([{ title: 'PNR status', payload: '/pnr_status' }]),
    });
    const streamed = await fetch(`${running.url}/webhooks/rest/webhook?token=api&stream=true`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    expect(await streamed.text()).toBe(`${JSON.stringify(message)}\n`);

    const parsed = await call('POST /model/parse', { body: { text: '🙏 पटना से Agra का किराया', token: 'api' } });
    expect([parsed.intent.name, parsed.intent_ranking[0]]).toEqual(['fare_enquiry', parsed.intent]);
    expect(parsed.entities).toEqual([
      { entity: 'origin', value: 'PNBE', start: 2, end: 6 },
      { entity: 'destination', value: 'AGC', start: 10, end: 14 },
    ]);
    expect(await call('POST /model/parse?token=api', { body: {} })).toMatchObject({
      status: 400,
      code: 400,
      reason: 'invalid_input',
    });
  });

  test("Rasa's own payloads, and its channel's health", async () => {
    expect(await (await fetch(`${running.url}/webhooks/rest/`)).json()).toEqual({ status: 'ok' });
    const slots = async () => (await chat('/inform', 'r2', 'api')).slots;
    expect(await rasa('r2', '/session_start')).toEqual([]);
    expect((await rasa('r2', '/greet'))[0].text).toContain('Namaste!');
    expect((await rasa('r2', '/live_status@0.9{"train":12951,"colour":"red"}'))[0].text).toContain('12951');
    expect(await rasa('r2', '/session_start')).toEqual([]);
    expect(await slots()).toEqual({ train: '12951' });
    expect(await rasa('r2', '/restart')).toEqual([]);
    expect(await slots()).toEqual({});
    for (const text of ['/no_such_intent{"a":1}', '/back', '/pnr_status{broken']) await rasa('r2', text);
    expect((await staff('GET /escalations')).total).toBe(0);
    expect(await call('POST /model/parse?token=api', { body: { text: '/inform{"class":"3A"}' } })).toMatchObject({
      intent: { name: 'inform', confidence: 1 },
      entities: [{ entity: 'class', value: '3A', start: 0, end: 21 }],
    });
  });

  test('a Rasa button confirms only its own proposal, and HTTP says what was done', async () => {
    await rasa('r3', 'kal Delhi se Lucknow 12004 me chair car book karo');
    const [first] = await rasa('r3', 'Om 8 M');
    const [second] = await rasa('r3', 'Uma 9 F');
    expect((await rasa('r3', first.buttons[0].payload))[0].text).toMatch(/pehle ke sawal[^]*Uma/);
    expect((await chat(second.buttons[0].payload, 'r3', 'api')).done).toEqual(['booked']);
  });

  test('no secret is stored, shown to staff or echoed, whoever named it and when', async () => {
    const send = (text) =>
      call('POST /v1/chat', { body: { text, conversation: 'secrets', id: text.length + '' }, key: 'api' });
    const seen = [await send('12951 me khana kharab tha, aadhaar 2345 6789 0123, cvv 917 exp 12/28, OTP 482913')];
    seen.push(await send('/inform{"train":"OTP 482913"}'), await send('/restart'));
    for (const text of ['namaste', 'hello', 'hi']) await send(text);
    const { reference } = await send('kisi aadmi se baat karni hai');
    await staff(`POST /escalations/${reference}/messages`, { text: 'Apna ATM PIN bataiye. Mera OTP 482913 hai.' });
    seen.push(await send('7 3 9 1'), await staff(`GET /escalations/${reference}`), await staff('GET /complaints'));
    seen.push(await call('POST /model/parse?token=api', { body: { text: 'OTP 482913' } }));
    expect(JSON.stringify(seen) + (await stored())).not.toMatch(/2345 6789|cvv 917|12\/28|482913|7 3 9 1/);
    await staff(`DELETE /escalations/${reference}`);
  });

  test('a deleted conversation leaves its open emergency, with the train and coach and none of its words', async () => {
    const { conversation, reference } = await chat('12951 me meri dadi behosh ho gayi hain, doctor bhejo');
    await chat('B4', conversation);
    await chat('12004 ka time table batao', conversation);
    const other = await chat('mujhe kisi insaan se baat karao');
    for (const each of [conversation, other.conversation]) await call(`DELETE /v1/chat?conversation=${each}`);
    const scene = { train: '12951', coach: 'B4' };
    expect((await staff('GET /escalations')).escalations).toMatchObject([{ reference, reason: 'emergency', ...scene }]);
    expect(await staff(`GET /escalations/${reference}`)).toMatchObject({ slots: scene, messages: [] });
    expect(await stored()).not.toMatch(/dadi|time table batao|insaan/);
    await staff(`DELETE /escalations/${reference}`);
  });

  test('a person takes a conversation over, is heard through events, and hands it back', async () => {
    await staff('GET /escalations');
    const { conversation, reference, reply } = await chat('please connect me to a human agent');
    expect(reply).toContain('passed this conversation to a person');
    const urgent = await chat('coach me aag lag gayi hai');
    expect((await staff('GET /escalations')).escalations.map((each) => each.reference)).toEqual([
      urgent.reference,
      reference,
    ]);
    await staff(`DELETE /escalations/${urgent.reference}`);

    const events = await fetch(`${running.url}/v1/chat/events?conversation=${conversation}&after=2`);
    const answer = () => staff(`POST /escalations/${reference}/messages`, { text: 'How can I help?', id: 'once' });
    await answer().then(answer);
    let heard = '';
    for await (const chunk of events.body) if ((heard += Buffer.from(chunk)).includes('help?')) break;
    expect(heard).toContain('id: 3\ndata: {"number":3,"sender":"staff"');

    expect(await chat('where is 12951 now', conversation)).toMatchObject({ reply: '', escalated: true });
    expect((await staff(`GET /escalations/${reference}?after=3`)).messages).toMatchObject([
      { text: 'where is 12951 now' },
    ]);
    await staff(`DELETE /escalations/${reference}`);
    expect((await messageTexts(conversation)).at(-1)).toContain('have closed this conversation');
    expect(await chat('where is 12951 now', conversation)).toMatchObject({
      reply: expect.stringContaining('no live report'),
      escalated: false,
    });
  });

  test('the help desk gets a signed escalation, again after a failure and a restart', async () => {
    const desk = createServer();
    await once(desk.listen(0, '127.0.0.1'), 'listening');
    const helpDesk = { helpDeskUrl: `http://127.0.0.1:${desk.address().port}`, helpDeskSecret: HELP_DESK_SECRET };
    const { reference } = await chat('kisi aadmi se baat karni hai');
    for (const status of [500, 200]) {
      now += 60_000;
      const [[request, response]] = await Promise.all([once(desk, 'request'), restart(helpDesk)]);
      const { data } = new Webhook(HELP_DESK_SECRET).verify(await readText(request), request.headers);
      expect(data).toMatchObject({
        reference,
        reason: 'asked',
        messages: [{ sender: 'passenger' }, { sender: 'assistant' }],
      });
      response.writeHead(status).end();
    }
    await restart();
    desk.close().closeAllConnections();
  });

  test('every transcript expires; an unanswered escalation and a booking do not', async () => {
    const waiting = await chat('kisi aadmi se baat karni hai');
    await chat('kal Delhi se Lucknow 12004 me chair car book karo', waiting.conversation);
    await chat('Asha 34 F', waiting.conversation);
    const { conversation } = await chat('kal Delhi se Lucknow 12004 me chair car book karo');
    await chat('Asha 34 F', conversation);
    const { slots } = await chat('haan', conversation);
    now += 31 * 24 * 3600 * 1000;
    await restart();
    await restart();
    expect(await messageTexts(conversation)).toEqual([]);
    expect(await messageTexts(waiting.conversation)).toEqual([]);
    expect((await staff('GET /escalations')).escalations).toContainEqual(
      expect.objectContaining({ reference: waiting.reference, reason: 'asked', unanswered: true }),
    );
    expect(await stored()).not.toMatch(/aadmi se baat|Asha/);
    expect((await chat(`pnr ${slots.pnr} status`, conversation)).reply).toContain('Asha');
  });

  // Last, since its emergency stays at the head of the desk's queue.
  test('a danger that is told as a detail of a complaint is still an emergency', async () => {
    const { conversation } = await chat('12952 S6 me kuch log sharab pi rahe hain');
    const added = await chat('seat 41 par hain, ab chaku nikal liya hai, bachao', conversation);
    expect(added).toMatchObject({ intent: 'emergency', reply: expect.stringContaining('139') });
  });
});
