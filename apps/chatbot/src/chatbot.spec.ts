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
    const limits = { leastConfidence: 0.75, maxMessageCharacters: 1000, railwayTimeoutSeconds: 1, retentionDays: 30 };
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
    running = { url: server.url, stop: () => server.close().then(chatbot.close).then(store.close) };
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
  const textsOf = async (conversation) =>
    (await call(`GET /v1/chat/messages?conversation=${conversation}`)).messages.map(({ text }) => text);
  const staff = (line, body) => call(line.replace(' ', ' /v1/staff'), { body, key: 'staff' });

  test('a voice note is understood as its words are, and one in English is refused', async () => {
    async function send(name) {
      const body = new FormData();
      body.set('file', new Blob([readFileSync(voice(name))]));
      return (await fetch(`${running.url}/v1/chat/voice`, { method: 'POST', body })).json();
    }
    const reply = await send('ticket');
    expect(reply).toMatchObject({ heard: SAID.ticket, intent: 'ticket_booking' });
    expect(reply.slots).toEqual({ origin: 'NDLS', destination: 'LKO', date: '2026-03-11' });
    expect((await textsOf(reply.conversation))[0]).toBe(SAID.ticket);
    expect((await send('english')).error.message).toMatch(/does not sound like Hindi/);
  });

  test('a conversation survives a restart, without its card number', async () => {
    const { conversation } = await chat('Pune se Jaipur ka kiraya batao, card 4111 1111 1111 1111');
    await restart();
    expect((await chat('sleeper', conversation)).slots).toEqual({ origin: 'PUNE', destination: 'JP', class: 'SL' });
    expect((await textsOf(conversation))[0]).toBe('Pune se Jaipur ka kiraya batao, card [CARD]');
    await call(`DELETE /v1/chat?conversation=${conversation}`);
    expect(await textsOf(conversation)).toEqual([]);
  });

  test('a name is believed only with the API key or a signed token', async () => {
    const tokenOf = (secret, expiry) =>
      new SignJWT({ sub: 'asha' })
        .setProtectedHeader({ alg: 'HS256' })
        .setExpirationTime(expiry)
        .sign(new TextEncoder().encode(secret));
    await chat('12951 kahan hai', 'asha', 'api');
    expect(await chat('namaste', undefined, await tokenOf(PASSENGER_SECRET, '1h'))).toMatchObject({
      slots: { train: '12951' },
    });
    const refused = [
      chat('namaste', 'asha'),
      chat('namaste', 'asha', 'staff'),
      chat('namaste', `s.${'a'.repeat(22)}.${'a'.repeat(22)}`),
      chat('namaste', undefined, await tokenOf('q'.repeat(32), '1h')),
      chat('namaste', undefined, await tokenOf(PASSENGER_SECRET, '-1h')),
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
    await staff(`POST /escalations/${reference}/messages`, { text: 'How can I help?' });
    let heard = '';
    for await (const chunk of events.body) if ((heard += Buffer.from(chunk)).includes('help?')) break;
    expect(heard).toContain('id: 3\ndata: {"number":3,"sender":"staff"');

    expect(await chat('where is 12951 now', conversation)).toMatchObject({ reply: '', escalated: true });
    expect((await staff(`GET /escalations/${reference}?after=3`)).messages).toMatchObject([
      { text: 'where is 12951 now' },
    ]);
    await staff(`DELETE /escalations/${reference}`);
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

  test('conversations expire; unanswered escalations and bookings do not', async () => {
    const waiting = await chat('kisi aadmi se baat karni hai');
    const { conversation } = await chat('kal Delhi se Lucknow 12004 me chair car book karo');
    await chat('Asha 34 F', conversation);
    const { slots } = await chat('haan', conversation);
    now += 31 * 24 * 3600 * 1000;
    await restart();
    await restart();
    expect(await textsOf(conversation)).toEqual([]);
    expect(await textsOf(waiting.conversation)).toHaveLength(2);
    expect((await chat(`pnr ${slots.pnr} status`, conversation)).reply).toContain('Asha');
  });
});
