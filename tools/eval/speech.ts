// Each clip is one call of `transcribe` with `language: 'hi'`, as a voice note is: no clip shares a window with another.
// `speech-hi-large` is measured only where it has been pulled into BOLCHAL_HOME, and never in a sample.
import { Readable } from 'node:stream';
import { createScorer } from '@bolchal/metrics';
import { load, type Bolchal } from '@bolchal/nlp';
import { Inference } from '@bolchal/runtime';
import { BUILT_IN, Engines, LARGE, namedModel, NOT_HINDI, PunctuationModel } from '@bolchal/speech';
import type { LargeEngine, SpeechModel } from '@bolchal/speech';
import { markedWords, runningText } from '../train/speech/running-text';
import type { EvaluationOptions, Figure } from './figure';
import { decoded, writtenLanguage } from './speech-languages';
import { scorePunctuation } from './speech-punctuation';
import { askAloud } from './speech-questions';
import { readClips, foreignSets, TEST_SETS, type Clip } from './speech-sets';
import { evenSample } from './splits';
import { byTelephone } from './telephone';

// A clip costs as much as a dozen texts.
const ROWS_FOR_CLIP = 12;
// How many clips of each Hindi set the large model hears a second time, with no language given.
const LARGE_DETECTIONS = 20;

type Hear = (path: string) => Promise<{ text: string }>;

const figure = (set: string, { length: rows }: readonly unknown[], measure: string, value: number): Figure => ({
  area: 'Speech',
  set,
  measure,
  value,
  rows,
});

function forEachClip<Result>(clips: readonly Clip[], work: (clip: Clip) => Promise<Result>): Promise<Result[]> {
  return Readable.from(clips).map(work, { concurrency: 4 }).toArray();
}

/** A stretch that is wrongly marked as not Hindi counts as lost words. */
async function errorRates(clips: readonly Clip[], hear: Hear): Promise<{ wer: number; cer: number }> {
  const scorer = createScorer('wer');
  await forEachClip(clips, async ({ path, transcript }) =>
    scorer.add({ reference: transcript, hypothesis: (await hear(path)).text.replaceAll(NOT_HINDI.text, '') }),
  );
  return scorer.total();
}

const share = (counted: readonly boolean[]): number => counted.filter(Boolean).length / counted.length;

async function* measureHindi(nlp: Bolchal, model: string, { data, sample }: EvaluationOptions): AsyncIterable<Figure> {
  const hindi = { model, language: 'hi' };
  for (const set of TEST_SETS) {
    const clips = evenSample(readClips(data, set), sample && sample / ROWS_FOR_CLIP);
    const { wer, cer } = await errorRates(clips, (path) => nlp.transcribe(path, hindi));
    yield figure(set, clips, 'WER', wer);
    yield figure(set, clips, 'character error rate', cer);
    if (sample) continue;
    const asked = evenSample(clips, model === LARGE ? LARGE_DETECTIONS : undefined);
    const isHindi = await forEachClip(asked, async ({ path }) => (await writtenLanguage(nlp, model, path)) === 'hi');
    yield figure(set, asked, 'taken for Hindi', share(isHindi));
    if (model === LARGE || set.includes('telephone')) continue;
    const telephone = await errorRates(clips, async (path) => nlp.transcribe(await byTelephone(path), hindi));
    yield figure(set, clips, 'WER through 8 kHz μ-law', telephone.wer);
  }
  for (const [name, results] of Object.entries(sample ? {} : await askAloud(nlp, model))) {
    yield figure('Spoken questions (synthetic)', results, `${name} right`, share(results));
  }
}

async function* measureOthers(nlp: Bolchal, model: string, data: string): AsyncIterable<Figure> {
  for (const { set, language, clips } of foreignSets(data)) {
    const written = await forEachClip(clips, ({ path }) => writtenLanguage(nlp, model, path));
    const isRight = written.map((each) => each === undefined || each === language);
    yield figure(set, clips, 'not written in another language', share(isRight));
  }
}

async function* measureDecoder(models: readonly SpeechModel[], data: string): AsyncIterable<Figure> {
  const engines = new Engines(namedModel(models, BUILT_IN).folder, new Inference());
  const engine = (await engines.of(namedModel(models, LARGE))) as LargeEngine;
  // Whisper does not know Odia.
  for (const { set, language, clips } of foreignSets(data).filter(({ language }) => language !== 'or')) {
    const { wer, cer } = await errorRates(clips, (path) => decoded(engine, language, path));
    yield figure(set, clips, 'WER', wer);
    yield figure(set, clips, 'character error rate', cer);
  }
  await engines.close();
}

async function* measureModel(nlp: Bolchal, model: string, options: EvaluationOptions): AsyncIterable<Figure> {
  yield* measureHindi(nlp, model, options);
  if (options.sample) return;
  yield* measureOthers(nlp, model, options.data);
  if (model === LARGE) yield* measureDecoder(await nlp.speechModels(), options.data);
}

export async function evaluate(options: EvaluationOptions): Promise<Figure[]> {
  const { data, sample, models } = options;
  const nlp = await load({ models });
  const installed = await nlp.speechModels();
  const figures: Figure[] = [];
  for (const { name } of installed.filter(({ name }) => name === BUILT_IN || (name === LARGE && !sample))) {
    const prefix = name === BUILT_IN ? '' : `${name}: `;
    for await (const each of measureModel(nlp, name, options))
      figures.push({ ...each, measure: prefix + each.measure });
  }
  await nlp.close();

  const lines = runningText(data, 'test').slice(0, sample).map(markedWords);
  const scores = scorePunctuation(await PunctuationModel.open(installed[0]!.folder), lines);
  const marks = Object.entries(sample ? { end: scores.end } : scores);
  return [...figures, ...marks.map(([mark, f1]) => figure('hindi-running-text', lines, `punctuation F1, ${mark}`, f1))];
}
