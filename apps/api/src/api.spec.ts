import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pagesOf, pdfOf } from '@bolchal/documents/samples';
import { load } from '@bolchal/nlp';
import { serve } from '@bolchal/server';
import { openStore, scratchStores } from '@bolchal/store';
import { JUDGMENT } from '@bolchal/text/judgment';
import { InferenceClient } from '@huggingface/inference';
import OpenAI from 'openai';
import { openApi } from './index';

const nlp = await load({ deadlineSeconds: 30 });
const scratch = await scratchStores()[0].create();
const { home } = scratch.settings;
const store = await openStore(scratch.settings);
const OWN = { fare: ['kiraya kitna hai', 'ticket kitne ka hai'], food: ['khana milega kya', 'chai chahiye'] };
await (
  await nlp.train(Object.entries(OWN).flatMap(([label, texts]) => texts.map((text) => ({ text, label }))))
).save(join(home, 'topics'));
await (
  await nlp.index([{ text: 'Shops open at nine. Refunds take five days.', url: '/help' }])
).save(join(home, 'help'));
const limits = {
  maxTexts: 256,
  maxWaitingJobs: 9,
  retentionDays: 1,
  maxDocumentBytes: 1e5,
  maxDocumentCharacters: 1e5,
};
const api = await openApi(nlp, store, {
  home,
  ...limits,
  classifiers: [join(home, 'topics')],
  indexes: [join(home, 'help')],
  editIndexes: true,
});
const server = await serve([api], {
  host: '127.0.0.1',
  port: 0,
  allowedHosts: [],
  corsOrigins: [],
  maxBodyBytes: 1 << 22,
});
afterAll(() =>
  server
    .close()
    .then(api.close)
    .then(store.close)
    .then(() => nlp.close())
    .then(scratch.remove),
);

async function post(path, body) {
  const response = await fetch(server.url + path, { method: 'POST', body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

const AFTER_EMOJI = '🎉🎉 Samsung ka phone bahut badhiya nikla';

test('analyze gives what the library gives, for a text and for a list', async () => {
  const expected = await nlp.analyze(AFTER_EMOJI, { tasks: ['sentiment', 'words'] });
  expect((await post('/v1/analyze', { text: AFTER_EMOJI, tasks: ['sentiment', 'words'] })).body).toEqual(expected);
  expect((await post('/v1/analyze', { texts: [AFTER_EMOJI], tasks: ['sentiment', 'words'] })).body).toEqual([expected]);
});

test('offsets can count code points', async () => {
  const { body } = await post('/v1/analyze', { text: AFTER_EMOJI, tasks: ['entities'], offsets: 'codePoints' });
  expect(body.entities).toMatchObject([{ text: 'Samsung', start: 3, end: 10 }]);
});

test.each([
  { body: {}, status: 400, message: 'either "text"' },
  { body: { text: '' }, status: 400, message: 'empty' },
  { body: { text: '\ud83d' }, status: 400, message: 'lone surrogate' },
  { body: { text: 'ok', tasks: ['mood'] }, status: 400, message: 'sentiment' },
  { body: { text: 'a'.repeat(50_001) }, status: 413, message: '50,000 characters' },
  { body: { texts: Array(257).fill('ok') }, status: 413, message: 'limit of 256' },
])('analyze answers $status with $message', async ({ body, status, message }) => {
  expect(await post('/v1/analyze', body)).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(message) } },
  });
});

test('transliterates texts, and ranks spellings', async () => {
  expect((await post('/v1/transliterate', { text: 'mera ghar', to: 'Deva' })).body).toEqual({
    text: 'mera ghar',
    result: 'मेरा घर',
  });
  const { body } = await post('/v1/transliterate/candidates', { texts: ['ghar'], count: 2 });
  expect(body).toEqual([{ text: 'ghar', candidates: ['घर', expect.any(String)] }]);
  expect((await post('/v1/transliterate', { text: 'ghar', to: 'Cyrl' })).body.error.message).toContain('Deva');
});

test("Hugging Face's client classifies texts and tokens", async () => {
  const client = (task) => new InferenceClient('', { endpointUrl: `${server.url}/hf/${task}` });
  const labels = await client('text-classification').textClassification({
    inputs: AFTER_EMOJI,
    parameters: { top_k: 2 },
  });
  expect(labels).toMatchObject([{ label: 'positive' }, {}]);
  const entities = await client('token-classification').tokenClassification({ inputs: AFTER_EMOJI });
  expect(entities).toMatchObject([{ entity_group: 'ORG', word: 'Samsung', start: 3, end: 10 }]);
  await expect(client('text-classification').textClassification({ inputs: ' ' })).rejects.toThrow('is empty');
});

test("AI4Bharat's address gives the same list twice, and a failure in its own shape", async () => {
  const reply = await (await fetch(`${server.url}/tl/hi/ghar?num_suggestions=3`)).json();
  expect(reply).toMatchObject({ success: true, input: 'ghar', output: [{ source: 'ghar', target: reply.result }] });
  expect(reply.result).toEqual(['घर', expect.any(String), expect.any(String)]);
  expect(await (await fetch(`${server.url}/tl/xx/ghar`)).json()).toMatchObject({
    success: false,
    error: expect.stringContaining('hi'),
  });
});

test.each([
  { from: 'en', to: 'hi', isSentence: true, source: 'mera ghar', target: ['मेरा घर'] },
  { from: 'en', to: 'hi', isSentence: false, source: 'ghar', target: ['घर', expect.any(String)] },
  { from: 'hi', to: 'en', isSentence: true, source: 'घर', target: ['ghar'] },
  { from: 'hi', to: 'gu', isSentence: false, source: 'घर', target: ['ઘર'] },
])("Bhashini's pipeline takes $source from $from to $to", async ({ from, to, isSentence, source, target }) => {
  const config = { language: { sourceLanguage: from, targetLanguage: to }, isSentence, numSuggestions: 2 };
  const { body } = await post('/services/inference/pipeline', {
    pipelineTasks: [{ taskType: 'transliteration', config }],
    inputData: { input: [{ source }] },
  });
  expect(body.pipelineResponse).toMatchObject([{ taskType: 'transliteration', output: [{ source, target }] }]);
});

test("OpenAI's and Hugging Face's clients get the library's embeddings", async () => {
  const input = ['किराया कितना है', 'what is the fare'];
  const vectors = await nlp.embed(input);
  const { embeddings } = new OpenAI({ baseURL: `${server.url}/v1`, apiKey: 'none', maxRetries: 0 });
  const { data, usage } = await embeddings.create({ model: 'text-embedding-3-small', input });
  expect(data.map(({ embedding }) => [...embedding])).toEqual(vectors.map((vector) => vector.map(Math.fround)));
  expect(usage.prompt_tokens).toBeGreaterThanOrEqual(7);
  await expect(embeddings.create({ model: 'any', input, dimensions: 64 })).rejects.toMatchObject({
    status: 400,
    code: 'invalid_input',
  });
  const client = new InferenceClient('', { endpointUrl: `${server.url}/hf/feature-extraction` });
  expect(await client.featureExtraction({ inputs: input })).toEqual(vectors);
});

test("embeddings come for LangChain's batches, and its token ids are refused with the remedy", async () => {
  const { embeddings } = new OpenAI({ baseURL: `${server.url}/v1`, apiKey: 'none', maxRetries: 0 });
  const embed = (input) => embeddings.create({ model: 'text-embedding-ada-002', input });
  expect((await embed(Array(300).fill('haan'))).data).toHaveLength(300);
  await expect(embed(Array(2049).fill('haan'))).rejects.toThrow(/^413 .*limit of 2048/);
  await expect(embed([[9906, 1917]])).rejects.toThrow(/^400 .*check_embedding_ctx_length=False/);
});

test("a summary job keeps no secret, also where its search's stretches meet", async () => {
  const opening = 'The bank wrote to the customer about the account. '.repeat(399).padEnd(19_985);
  const body = new FormData();
  body.set('file', new Blob([`${opening}Card 4111 1111 1111 1111 was charged. The OTP 482913 was shared.`]));
  body.set('method', 'lead');
  let job = await (await fetch(`${server.url}/v1/summarize/jobs`, { method: 'POST', body })).json();
  while (/waiting|running/.test(job.status)) {
    job = await (await setTimeout(100).then(() => fetch(`${server.url}/v1/summarize/jobs/${job.id}`))).json();
  }
  expect(job.result.text).toMatch(/Card X{19} was charged. The OTP X{6} was shared.$/);
  expect(JSON.stringify(job.result)).not.toMatch(/4111|482913/);
});

test("Hugging Face's client summarizes, and chooses among its own labels", async () => {
  const client = (task) => new InferenceClient('', { endpointUrl: `${server.url}/hf/${task}` });
  const { summary_text } = await client('summarization').summarization({
    inputs: JUDGMENT,
    parameters: { max_length: 40 },
  });
  expect(summary_text).toBe((await post('/v1/summarize', { text: JUDGMENT, words: 40 })).body.summary);
  const ranked = await client('zero-shot-classification').zeroShotClassification({
    inputs: 'mera paisa wapas karo',
    parameters: { candidate_labels: ['weather', 'refund'] },
  });
  expect(ranked.map(({ label }) => label)).toEqual(['refund', 'weather']);
});

test('a document is summarized as a job, with its pages', async () => {
  expect(await post('/v1/summarize', { text: 'a '.repeat(200_000) })).toMatchObject({ status: 413 });
  const body = new FormData();
  body.set('file', new Blob([pdfOf(pagesOf(JUDGMENT))]));
  body.set('sentences', '1');
  let job = await (await fetch(`${server.url}/v1/summarize/jobs`, { method: 'POST', body })).json();
  while (/waiting|running/.test(job.status))
    job = await setTimeout(100)
      .then(() => fetch(`${server.url}/v1/summarize/jobs/${job.id}`))
      .then((reply) => reply.json());
  const [{ start, end, page }] = job.result.sentences;
  expect([job.result.text.slice(start, end), page]).toEqual([JUDGMENT.split('\n').at(-1), 3]);
  const file = (query) => fetch(`${server.url}/v1/summarize/jobs/${job.id}?${query}`);
  expect(await (await file('format=markdown&title=Case&ranks=1')).text()).toMatch(/^# Case\n\n## Ruling\n.*\(p\. 3\)/s);
  const docx = await file('format=docx');
  expect([docx.headers.get('Content-Type'), (await docx.text()).slice(0, 2)]).toEqual([
    expect.stringContaining('word'),
    'PK',
  ]);
});

test('an edit of a served index is saved, and a search can be filtered', async () => {
  const add = [{ text: 'Parking is free.', url: '/parking' }];
  expect((await post('/v1/passages', { add })).body).toEqual({ added: 1, removed: 0, size: 2 });
  expect((await nlp.openIndex(join(home, 'help'))).size).toBe(2);
  expect((await post('/v1/search', { query: 'refund', where: { url: '/parking' } })).body.results).toMatchObject(add);
  expect((await post('/v1/passages', { remove: {} })).status).toBe(400);
  expect((await post('/v1/passages', { remove: { url: '/parking' } })).body).toEqual({ added: 0, removed: 1, size: 1 });
});

test("a user's own classifier and index are served", async () => {
  expect((await post('/v1/classify', { text: 'क्या खाना मिलेगा' })).body.label).toBe('food');
  expect((await post('/v1/classify', { text: 'chai', model: '../other' })).body.error.message).toContain(
    'Choose from: topics',
  );
  expect((await post('/v1/search', { query: 'refund kitne din me aayega' })).body).toMatchObject({
    results: [{ url: '/help' }],
    answer: { text: 'Refunds take five days.' },
  });
  expect(
    (await post('/v1/search', { query: 'cricket score', passages: ['Refunds take five days.'] })).body.answer,
  ).toBeNull();
  expect(
    (await post('/v1/keywords', { texts: ['battery kharab hai', 'बैटरी अच्छी है', 'battery ok'], top: 1 })).body
      .keywords[0].text,
  ).toBe('battery');
});
