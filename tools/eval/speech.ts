// Each clip is one call of `transcribe` with `language: 'hi'`, as a voice note is: no clip shares a window with another.
// `speech-hi-large` is measured only where it has been pulled into BOLCHAL_HOME, and never in a sample.
import { Readable } from 'node:stream';
import { createScorer } from '@bolchal/metrics';
import { BolchalError, load, type Bolchal } from '@bolchal/nlp';
import { BUILT_IN, LARGE, NOT_HINDI, PunctuationModel } from '@bolchal/speech';
import { markedWords, runningText } from '../train/speech/running-text';
import type { EvaluationOptions, Figure } from './figure';
import { scorePunctuation } from './speech-punctuation';
import { readClips, foreignSets, TEST_SETS, type Clip } from './speech-sets';
import { evenSample } from './splits';
import { byTelephone } from './telephone';

// A clip costs as much as a dozen texts.
const ROWS_FOR_CLIP = 12;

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

/** With no language given, the share of clips that get any Hindi words. */
async function shareTakenForHindi(nlp: Bolchal, model: string, clips: readonly Clip[]): Promise<number> {
  const taken = await forEachClip(clips, async ({ path }) => {
    try {
      const { language, segments } = await nlp.transcribe(path, { model });
      return segments.some((segment) => (segment.language ?? language) === 'hi');
    } catch (error) {
      if (error instanceof BolchalError && /not sound like Hindi|transcribe/.test(error.message)) return false;
      throw error;
    }
  });
  return taken.filter(Boolean).length / clips.length;
}

async function* measureModel(nlp: Bolchal, model: string, { data, sample }: EvaluationOptions): AsyncIterable<Figure> {
  const prefix = model === BUILT_IN ? '' : `${model}: `;
  const hindi = { model, language: 'hi' };
  for (const set of TEST_SETS) {
    const clips = evenSample(readClips(data, set), sample && sample / ROWS_FOR_CLIP);
    const { wer, cer } = await errorRates(clips, (path) => nlp.transcribe(path, hindi));
    yield figure(set, clips, `${prefix}WER`, wer);
    yield figure(set, clips, `${prefix}character error rate`, cer);
    if (sample || model !== BUILT_IN) continue;
    yield figure(set, clips, 'taken for Hindi', await shareTakenForHindi(nlp, model, clips));
    if (set.includes('telephone')) continue;
    const telephone = await errorRates(clips, async (path) => nlp.transcribe(await byTelephone(path), hindi));
    yield figure(set, clips, 'WER through 8 kHz μ-law', telephone.wer);
  }
  for (const { set, language, clips } of sample ? [] : foreignSets(data)) {
    yield figure(set, clips, `${prefix}not written as Hindi`, 1 - (await shareTakenForHindi(nlp, model, clips)));
    if (model === BUILT_IN || language !== 'en') continue;
    const { wer } = await errorRates(clips, (path) => nlp.transcribe(path, { model, language }));
    yield figure(set, clips, `${prefix}WER`, wer);
  }
}

export async function evaluate(options: EvaluationOptions): Promise<Figure[]> {
  const { data, sample, models } = options;
  const nlp = await load({ models });
  const installed = await nlp.speechModels();
  const figures: Figure[] = [];
  for (const { name } of installed.filter(({ name }) => name === BUILT_IN || (name === LARGE && !sample))) {
    for await (const each of measureModel(nlp, name, options)) figures.push(each);
  }
  await nlp.close();

  const lines = runningText(data, 'test').slice(0, sample).map(markedWords);
  const scores = scorePunctuation(await PunctuationModel.open(installed[0]!.folder), lines);
  const marks = Object.entries(sample ? { end: scores.end } : scores);
  return [...figures, ...marks.map(([mark, f1]) => figure('hindi-running-text', lines, `punctuation F1, ${mark}`, f1))];
}
