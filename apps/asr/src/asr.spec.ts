import { once } from 'node:events';
import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { load } from '@bolchal/nlp';
import { serve } from '@bolchal/server';
import { SAID, spoken, voice, wavOf } from '@bolchal/speech/voices';
import { openStore, scratchStores } from '@bolchal/store';
import { InferenceClient } from '@huggingface/inference';
import OpenAI, { toFile } from 'openai';
import { WebSocket } from 'ws';
import { openAsr } from './index';

const scratch = await scratchStores()[0].create();
const { home } = scratch.settings;
const nlp = await load({ home, deadlineSeconds: 30 });
const store = await openStore(scratch.settings);
let server, asr, client;

async function start() {
  const limits = { maxUploadBytes: 500_000, maxAudioBytes: 9e6, maxWaitingJobs: 9, maxStreams: 1, retentionDays: 30 };
  asr = await openAsr(nlp, store, { home, ...limits });
  const settings = { host: '127.0.0.1', port: 0, allowedHosts: [], corsOrigins: [], maxBodyBytes: 1000, apiKey: 'key' };
  server = await serve([asr], settings);
  client = new OpenAI({ baseURL: `${server.url}/v1`, apiKey: 'key', maxRetries: 0 });
}
const stop = () => server.close().then(asr.close);
beforeAll(start);
afterAll(() =>
  stop()
    .then(() => nlp.close())
    .then(store.close)
    .then(scratch.remove),
);

const headers = { Authorization: 'Bearer key' };
const call = (method, path, body) => fetch(server.url + path, { method, body, headers });
const ticket = readFileSync(voice('ticket'));

function uploadForm(bytes, fields = {}) {
  const form = new FormData();
  form.set('file', new Blob([bytes]), 'any.name');
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

describe("OpenAI's client", () => {
  const transcribe = (options) =>
    client.audio.transcriptions.create({ file: createReadStream(voice('ticket')), model: 'whisper-1', ...options });

  test.each([
    [undefined, { text: SAID.ticket }],
    ['text', `${SAID.ticket}\n`],
    ['srt', expect.stringMatching(/^1\n00:00:00,\d{3} --> 00:00:0\d,\d{3}\nमुझे/)],
    ['vtt', expect.stringMatching(/^WEBVTT\n\n1\n00:00:00\.\d{3} --> /)],
  ])('gets the format %s', async (response_format, expected) =>
    expect(await transcribe({ response_format })).toEqual(expected),
  );

  test('gets segments and words', async () => {
    const reply = await transcribe({ response_format: 'verbose_json', timestamp_granularities: ['word', 'segment'] });
    expect(reply).toMatchObject({ language: 'hindi', duration: expect.closeTo(4.06, 1), text: SAID.ticket });
    expect(reply.words.map(({ word }) => word)).toEqual(SAID.ticket.split(' '));
    expect(Object.keys(reply.segments[0]).sort().join(' ')).toBe(
      'avg_logprob compression_ratio end id no_speech_prob seek start temperature text tokens',
    );
  });

  test('gets a stream whose pieces add up', async () => {
    const file = await toFile(wavOf(await spoken('ticket', 1, 'rain')), 'a.wav');
    const events = [];
    for await (const event of await transcribe({ file, stream: true })) events.push(event);
    expect(events).toEqual([
      { type: 'transcript.text.delta', delta: SAID.ticket },
      { type: 'transcript.text.delta', delta: ` ${SAID.rain}` },
      { type: 'transcript.text.done', text: `${SAID.ticket} ${SAID.rain}` },
    ]);
  });

  test('lists the models', async () => expect((await client.models.list()).data).toMatchObject([{ id: 'speech-hi' }]));

  test('retrieves a model, by our name or its own', async () => {
    for (const id of ['speech-hi', 'whisper-1']) {
      expect(await client.models.retrieve(id)).toMatchObject({ id, object: 'model', languages: ['hi'] });
    }
    await expect(client.models.retrieve('other')).rejects.toMatchObject({ status: 404 });
  });

  test('has its languages and its many keywords passed on', async () => {
    const passed = [];
    nlp.transcribe = (audio, options) => (
      passed.push(options),
      Object.getPrototypeOf(nlp).transcribe.call(nlp, audio, options)
    );
    const keywords = Array(70).fill('लखनऊ');
    const reply = await transcribe({ languages: ['en', 'hi'], keywords }).finally(() => delete nlp.transcribe);
    expect([reply.text, passed.map(({ hotWords }) => hotWords)]).toEqual([SAID.ticket, [keywords]]);
  });

  test('gets a speaker for each channel, and one for two channels that are the same', async () => {
    const diarize = async (channels, stream) =>
      transcribe({ file: await toFile(wavOf(...channels), 'a.wav'), response_format: 'diarized_json', stream });
    const asking = await spoken('ticket');
    expect(await diarize([await spoken(1, 'rain'), asking])).toMatchObject({
      task: 'transcribe',
      text: `${SAID.ticket} ${SAID.rain}`,
      segments: [
        { type: 'transcript.text.segment', id: 'seg_0', speaker: 'B', text: SAID.ticket },
        { id: 'seg_1', speaker: 'A', text: SAID.rain },
      ],
    });
    const events = [];
    for await (const event of await diarize([asking, asking], true)) events.push(event);
    expect(events).toMatchObject([
      { type: 'transcript.text.segment', speaker: 'A' },
      { type: 'transcript.text.done', text: SAID.ticket },
    ]);
  });

  test.each([
    [ticket, { languages: ['ta'] }, 400, /transcribes "ta"/],
    [ticket, { languages: ['ta', 'te'] }, 400, /transcribes "ta"/],
    [ticket, { response_format: 'diarized_json', known_speaker_names: ['agent'] }, 400, /by their channels/],
    [Buffer.alloc(0), {}, 400, /empty/],
    [Buffer.from('%PDF-1.4 and so on'), { stream: true }, 400, /not audio/],
    [ticket.subarray(0, 5000), {}, 400, /truncated/],
    [Buffer.alloc(500_001), {}, 413, /500,000 bytes.*job/],
    [ticket, { language: 'ta' }, 400, /models pull/],
    [ticket, { response_format: 'xml' }, 400, /response_format/],
  ])('gets an error in its own shape (%#)', async (bytes, options, status, message) =>
    expect(transcribe({ file: await toFile(bytes, 'a.wav'), ...options })).rejects.toMatchObject({
      status,
      error: { message: expect.stringMatching(message), type: 'invalid_request_error', param: null },
    }),
  );
});

test('our own route gives what the library gives, and wants a file', async () => {
  const reply = await call('POST', '/v1/transcribe', uploadForm(ticket, { script: 'Latn' }));
  expect(await reply.json()).toEqual(await nlp.transcribe(ticket, { script: 'Latn' }));
  expect((await (await call('POST', '/v1/transcribe', '{}')).json()).error.message).toMatch(/has no file/);
});

test("Hugging Face's client is answered, with bytes and with JSON", async () => {
  const path = '/hf/automatic-speech-recognition';
  const hf = new InferenceClient('key', { endpointUrl: server.url + path });
  expect(await hf.automaticSpeechRecognition({ data: new Blob([ticket]) })).toEqual({ text: SAID.ticket });
  const body = JSON.stringify({ inputs: ticket.toString('base64'), parameters: { return_timestamps: 'word' } });
  expect((await (await call('POST', path, body)).json()).chunks[1]).toEqual({
    text: 'कल',
    timestamp: [expect.any(Number), expect.any(Number)],
  });
});

test("Bhashini's shape is answered, also with an offer of HTTP/2, and no address is fetched", async () => {
  const pipelineTasks = [{ taskType: 'asr', config: { language: { sourceLanguage: 'hi' } } }];
  async function send(audio) {
    const offer = { ...headers, Connection: 'Upgrade', Upgrade: 'h2c' };
    const sent = request(`${server.url}/services/inference/pipeline`, { method: 'POST', headers: offer });
    const [response] = await once(
      sent.end(JSON.stringify({ pipelineTasks, inputData: { audio: [audio] } })),
      'response',
    );
    return JSON.parse(Buffer.concat(await response.toArray()));
  }
  expect((await send({ audioContent: ticket.toString('base64') })).pipelineResponse[0].output).toEqual([
    { source: SAID.ticket },
  ]);
  expect((await send({ audioUri: `${server.url}/health` })).error.message).toMatch(/audioContent/);
});

test("Bhashini's subtitles, digits and bare samples are applied, and what cannot be is refused", async () => {
  const audio = [{ audioContent: Buffer.from((await spoken('amount')).buffer).toString('base64') }];
  async function send(more) {
    const config = { language: { sourceLanguage: 'hi' }, audioFormat: 'pcm', samplingRate: 16_000, ...more };
    const body = JSON.stringify({ pipelineTasks: [{ taskType: 'asr', config }], inputData: { audio } });
    const reply = await (await call('POST', '/services/inference/pipeline', body)).json();
    return reply.error?.message ?? reply.pipelineResponse[0].output[0].source;
  }
  expect(await send({ transcriptionFormat: { value: 'srt' }, postProcessors: ['itn'] })).toMatch(
    /^1\n00:00:00,.*\n.* 2500 /,
  );
  expect(await send({ transcriptionFormat: { value: 'webvtt' }, samplingRate: 16 })).toMatch(/^WEBVTT[^]*पाँच सौ/);
  expect(await send({ samplingRate: undefined })).toMatch(/Give the sampling rate/);
  expect(await send({ postProcessors: ['numbers-only'] })).toMatch(/postProcessors.*itn/);
});

test('speech whose second channel is inverted is heard', async () => {
  const left = await spoken('ticket');
  const reply = await call(
    'POST',
    '/v1/transcribe',
    uploadForm(
      wavOf(
        left,
        left.map((sample) => -sample),
      ),
    ),
  );
  expect((await reply.json()).text).toBe(SAID.ticket);
});

describe('jobs', () => {
  const uploads = () => readdirSync(join(home, 'uploads')).filter((name) => !name.startsWith('.'));
  const submit = async (...form) => (await call('POST', '/v1/audio/jobs', uploadForm(...form))).json();
  async function until(id, isReached) {
    for (; ; await setTimeout(50)) {
      const job = await (await call('GET', `/v1/audio/jobs/${id}`)).json();
      if (isReached(job)) return job;
    }
  }
  const ended = (id) => until(id, ({ result, error }) => (result || error) && !uploads().length);

  test('a job that a restart interrupts gives the same transcript, and can be deleted', async () => {
    const audio = wavOf(await spoken(...Array(6).fill(['ticket', 12, 'rain', 12]).flat()));
    const { id } = await submit(audio, { language: 'hi' });
    const parts = await store.tables('none', {});
    while ((await parts.selectFrom('job_parts').select('number').execute()).length < 6) await setTimeout(5);
    await asr.close().then(server.close).then(start);
    expect((await ended(id)).result).toEqual(await nlp.transcribe(audio, { language: 'hi' }));
    expect(await (await call('GET', `/v1/audio/jobs/${id}?format=srt`)).text()).toMatch(/\n12\n00:03:00/);
    await call('DELETE', `/v1/audio/jobs/${id}`);
    expect((await call('GET', `/v1/audio/jobs/${id}`)).status).toBe(404);
  });

  test('a failed job names the cause, and neither it nor a refused one leaves its upload', async () => {
    expect((await submit(ticket, { channels: 'both' })).error.code).toBe('invalid_input');
    expect((await submit(Buffer.alloc(9_000_001))).error.code).toBe('too_large');
    expect(await ended((await submit('%PDF-1.4 and so on')).id)).toMatchObject({
      status: 'failed',
      error: { message: expect.stringContaining('not audio') },
    });
  });
});

describe('live audio', () => {
  const connect = (query, options) =>
    new WebSocket(`${server.url.replace('http', 'ws')}/v1/audio/live?${query}`, options);
  const refusal = async (...args) => (await once(connect(...args), 'error'))[0].message;

  test('gives partial results while a phrase is spoken, and a final one at its pause', async () => {
    const socket = connect('language=hi&key=key');
    const events = [];
    const next = () => once(socket, 'message');
    socket.on('message', (data) => events.push(JSON.parse(data)));
    await next();
    expect(await refusal('language=hi&key=key')).toMatch(/429/);
    const bytes = Buffer.from((await spoken('rain', 2)).buffer);
    socket.send(bytes.subarray(0, 64_001));
    await next();
    expect(events[1]).toMatchObject({ type: 'partial', text: expect.stringMatching(/^आज/) });
    socket.send(bytes.subarray(64_001));
    while (events.at(-1).type !== 'final') await next();
    socket.send('end');
    await once(socket, 'close');
    expect(events.filter(({ type }) => type !== 'partial')).toMatchObject([
      { type: 'ready' },
      { text: SAID.rain },
      { type: 'done' },
    ]);
  });

  test('passes the same guards as any request', async () => {
    expect(await refusal('language=hi')).toMatch(/401/);
    expect(await refusal('language=hi&key=key', { origin: 'https://other.example' })).toMatch(/403/);
    expect(await refusal('key=key')).toMatch(/400/);
  });
});
