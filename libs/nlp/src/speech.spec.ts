import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { installModel } from '@bolchal/speech';
import { SAID, spoken, voice, wavOf } from '@bolchal/speech/voices';
import { createScorer, load } from './index';

const home = mkdtempSync(join(tmpdir(), 'bolchal-'));
const errorsIn = (hypothesis, reference) => createScorer('wer').add({ reference, hypothesis }).wer;
const hindi = { language: 'hi' };
let nlp;

beforeAll(async () => void (nlp = await load({ home })));
afterAll(() => nlp.close().then(() => rmSync(home, { recursive: true })));

test('transcribes Hindi, with the time of each word', async () => {
  const { segments, ...rest } = await nlp.transcribe(wavOf(await spoken(5, 'ticket')));
  expect(rest).toEqual({ text: SAID.ticket, language: 'hi', model: 'speech-hi', duration: expect.closeTo(9.06, 1) });
  const times = segments.flatMap(({ words }) => words.flatMap(({ start, end }) => [start, end]));
  expect(times).toEqual(times.toSorted((left, right) => left - right));
  expect([times[0], times.at(-1)]).toEqual([expect.closeTo(5.5, 0), expect.closeTo(8.6, 0)]);
});

test.each([
  ['ticket', { script: 'Latn' }, /^mujhe kal \w+ se \w+ ka ticket chahiye\.$/],
  ['ticket', { decoder: 'greedy' }, /^मुझे कल/],
  ['amount', { digits: true }, / 2500 रुप/],
  ['phone', { digits: true }, / 9874543275 /],
  ['phone', { mask: true }, /नंबर \[PHONE\] है।$/],
  ['name', { mask: true }, /^कल \[NAME\] ने मुझे/],
])('%s with %o', async (name, options, expected) => {
  const { text, segments } = await nlp.transcribe(voice(name), { ...hindi, ...options });
  expect(text).toMatch(expected);
  expect(segments.flatMap(({ words }) => words.map((word) => word.text)).join(' ')).toBe(text);
});

test('punctuation changes nothing but the ends of words', async () => {
  const call = wavOf(await spoken('ticket', 1, 'amount'));
  const [marked, plain] = await Promise.all([true, false].map((punctuate) => nlp.transcribe(call, { punctuate })));
  expect(marked.text).toMatch(/चाहिए। .*।$/);
  expect(JSON.parse(JSON.stringify(marked).replace(/[।?]|,(?=[ ]|",)/g, ''))).toEqual(plain);
});

test.each([{}, hindi])('English inside a Hindi call is marked, with %o', async (options) => {
  const { text, segments } = await nlp.transcribe(wavOf(await spoken('ticket', 'english', 'rain')), options);
  expect(text).toBe(`${SAID.ticket} [not Hindi] ${SAID.rain}`);
  expect(segments.map(({ language }) => language)).toEqual([undefined, 'und', undefined]);
});

test('silence, hiss, hum and a ringing tone give no words', async () => {
  let seed = 1;
  const hiss = () => ((seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647 - 0.5) * 6000;
  const ring = (at) => (at % 24_000 < 9000 ? 9000 * Math.sin(at / 6) : 0) + hiss() / 50;
  for (const sound of [() => 0, hiss, (at) => 8000 * Math.sin(at / 50), ring]) {
    const samples = Int16Array.from({ length: 80_000 }, (_, at) => sound(at));
    expect(await nlp.transcribe(wavOf(samples))).toMatchObject({ text: '', segments: [], duration: 5 });
  }
});

test('speech with no pause to cut at loses and doubles no word', async () => {
  const once = await spoken('rain');
  const tight = once.slice(
    once.findIndex((sample) => sample > 600),
    once.findLastIndex((sample) => sample > 600),
  );
  const samples = Int16Array.from({ length: tight.length * 12 }, (_, at) => tight[at % tight.length]);
  const { text } = await nlp.transcribe(wavOf(samples), hindi);
  expect(text.split(' ')).toHaveLength(SAID.rain.split(' ').length * 12);
  expect(errorsIn(text, `${SAID.rain} `.repeat(12))).toBeLessThan(0.05);
});

test("a call's sides are heard apart, in the order of their turns", async () => {
  const call = wavOf(await spoken(4, 'rain', 6), await spoken('ticket', 6, 'ticket'));
  const { text } = await nlp.transcribe(call, { channels: 'separate' });
  expect(text).toBe(`2: ${SAID.ticket}\n1: ${SAID.rain}\n2: ${SAID.ticket}`);
});

test('a caller who gives up stops the work', async () => {
  const gone = new AbortController();
  const progress = [];
  const options = {
    ...hindi,
    signal: gone.signal,
    onSegment: () => gone.abort(),
    onProgress: (done) => progress.push(done),
  };
  await expect(nlp.transcribe(wavOf(await spoken(...Array(20).fill(['rain', 1]).flat())), options)).rejects.toThrow(
    /abort/i,
  );
  expect(progress.at(-1)).toBeLessThan(0.9);
});

test.each([
  [{}, /does not sound like Hindi.*bolchal models pull/],
  [{ language: 'pa' }, /No installed model transcribes "pa".*wav2vec2-punjabi.*models pull FOLDER --language pa/],
  [{ language: 'en' }, /No installed model transcribes "en".*bolchal models pull speech-hi-large/],
  [{ language: 'or' }, /bolchal models pull FOLDER --language or/],
  [{ language: 'xx' }, /Unknown language "xx". Choose from: as, bn/],
  [{ model: 'other' }, /not installed. Choose from: speech-hi/],
])('refuses English speech with %o', (options, message) =>
  expect(nlp.transcribe(voice('english'), options)).rejects.toThrow(message),
);

// A folder of checkpoints that tools/train/convert_speech.py has converted.
const converted = process.env.TEST_SPEECH_MODELS;
(converted ? describe : describe.skip)('with other models installed', () => {
  beforeAll(async () => {
    for (const name of ['wav2vec2-base-960h', 'whisper-tiny']) await installModel(join(converted, name), home);
  });

  test('wav2vec2 reads English, and times its words', async () => {
    const { text, language, segments } = await nlp.transcribe(voice('english'), { model: 'wav2vec2-base-960h' });
    expect([errorsIn(text, SAID.english) < 0.15, language]).toEqual([true, 'en']);
    expect(segments[0].words[1]).toMatchObject({ text: 'PARCEL', start: expect.closeTo(0.5, 0) });
  });

  test('the language is detected, and each goes to its best model', async () => {
    const english = await nlp.transcribe(voice('english'));
    expect(english).toMatchObject({ language: 'en', model: 'whisper-tiny' });
    expect(errorsIn(english.text, SAID.english)).toBeLessThan(0.15);
    expect(await nlp.transcribe(voice('ticket'))).toMatchObject({ language: 'hi', model: 'speech-hi' });
  });

  test('Whisper writes no Urdu script for Hindi, and nothing for noise', async () => {
    const whisper = { ...hindi, model: 'whisper-tiny' };
    expect((await nlp.transcribe(voice('rain'), whisper)).text).toMatch(/^\P{sc=Arab}+$/u);
    const beeps = Int16Array.from({ length: 48_000 }, (_, at) => (at % 16_000 < 6000 ? 9000 * Math.sin(at / 6) : 0));
    expect((await nlp.transcribe(wavOf(beeps), whisper)).text).toBe('');
  });
});

// What `python -m recipes train speech-hi-large` makes from whisper-tiny in a few seconds, or the shipped folder.
const large = process.env.TEST_LARGE_SPEECH_MODEL;
(large ? describe : describe.skip)('with the large model pulled', () => {
  const model = 'speech-hi-large';
  beforeAll(() => installModel(large, home, { hub: process.env.HF_ENDPOINT }), 600_000);

  test('it is the default for Hindi, and each piece of a window keeps its place in the recording', async () => {
    const call = wavOf(await spoken(...Array(9).fill(['rain', 2]).flat()));
    const { segments, duration, ...chosen } = await nlp.transcribe(call);
    expect(chosen).toMatchObject({ model, language: 'hi' });
    const turn = duration / 9;
    const words = segments.flatMap((segment) => segment.words ?? segment);
    expect(new Set(words.map(({ start }) => Math.floor(start / turn))).size).toBe(9);
    expect(words.filter(({ start }) => start % turn > turn - 1.5)).toEqual([]);
  }, 300_000);

  test('its decoder names English and writes it', async () => {
    const english = await nlp.transcribe(voice('english'));
    expect(english).toMatchObject({ model, language: 'en' });
    expect(errorsIn(english.text, SAID.english)).toBeLessThan(0.15);
  }, 300_000);

  test("live audio gets the built-in model's drafts, and the large one's final phrases", async () => {
    const samples = Float32Array.from(await spoken('ticket'), (sample) => sample / 0x8000);
    async function* chunks() {
      for (let at = 0; at < samples.length; at += 8000) yield samples.subarray(at, at + 8000);
    }
    const { heard, ...chosen } = await nlp.listen(chunks(), hindi);
    const all = await Readable.from(heard).toArray();
    expect(chosen.model).toBe(model);
    expect(all[0]).toMatchObject({ final: false, text: expect.stringMatching(/^मुझे/) });
    expect(all.at(-1).final).toBe(true);
  }, 300_000);
});
