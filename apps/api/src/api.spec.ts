import { load } from '@bolchal/nlp';
import { serve } from '@bolchal/server';
import { InferenceClient } from '@huggingface/inference';
import { textService } from './index';

const nlp = await load({ deadlineSeconds: 30 });
const server = await serve([textService(nlp, 256)], {
  host: '127.0.0.1',
  port: 0,
  allowedHosts: [],
  corsOrigins: [],
  maxBodyBytes: 1 << 22,
});
afterAll(() => server.close().then(() => nlp.close()));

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
