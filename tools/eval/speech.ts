import { Readable } from 'node:stream';
import { createScorer } from '@bolchal/metrics';
import { BolchalError, load, type Bolchal } from '@bolchal/nlp';
import type { EvaluationOptions, Figure } from './figure';
import { clipsOf, TEST_SETS, type Clip } from './speech-sets';
import { evenSample } from './splits';
import { byTelephone } from './telephone';

// A clip costs as much as a dozen texts.
const ROWS_FOR_CLIP = 12;
const model = 'speech-hi';

function eachOf<Result>(clips: readonly Clip[], work: (clip: Clip) => Promise<Result>): Promise<Result[]> {
  return Readable.from(clips).map(work, { concurrency: 4 }).toArray();
}

async function errorRates(
  clips: readonly Clip[],
  hear: (path: string) => Promise<{ text: string }>,
): Promise<{ wer: number; cer: number }> {
  const scorer = createScorer('wer');
  await eachOf(clips, async ({ path, transcript }) =>
    scorer.add({ reference: transcript, hypothesis: (await hear(path)).text }),
  );
  return scorer.total();
}

async function shareRefused(nlp: Bolchal, clips: readonly Clip[]): Promise<number> {
  const isRefusal = (error: unknown): boolean => {
    if (error instanceof BolchalError && error.message.includes('does not sound like Hindi')) return true;
    throw error;
  };
  const refused = await eachOf(clips, ({ path }) => nlp.transcribe(path, { model }).then(() => false, isRefusal));
  return refused.filter(Boolean).length / clips.length;
}

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const figures: Figure[] = [];
  const some = (clips: Clip[]): Clip[] => evenSample(clips, sample && sample / ROWS_FOR_CLIP);
  const hindi = { model, language: 'hi' };
  const add = (set: string, { length: rows }: readonly Clip[], measure: string, value: number): number =>
    figures.push({ area: 'Speech', set, measure, value, rows });

  for (const set of TEST_SETS) {
    const clips = some(clipsOf(data, set));
    const { wer, cer } = await errorRates(clips, (path) => nlp.transcribe(path, hindi));
    add(set, clips, 'WER', wer);
    add(set, clips, 'character error rate', cer);
    if (sample) continue;
    const telephone = await errorRates(clips, async (path) => nlp.transcribe(await byTelephone(path), hindi));
    add(set, clips, 'WER through 8 kHz μ-law', telephone.wer);
    add(set, clips, 'taken for Hindi', 1 - (await shareRefused(nlp, clips)));
  }
  const others = clipsOf(data, 'common-voice-6.1-other');
  const foreign = {
    'LibriSpeech test-other': clipsOf(data, 'librispeech-test-other-20'),
    'Common Voice, Indian English': others.filter(({ path }) => /[\\/]en[\w-]*[\\/]clips/.test(path)),
    'Common Voice, Tamil': others.filter(({ path }) => /[\\/]ta[\\/]clips/.test(path)),
  };
  for (const [set, clips] of Object.entries(sample ? {} : foreign) as [string, Clip[]][]) {
    add(set, clips, 'refused as not Hindi', await shareRefused(nlp, clips));
  }
  await nlp.close();
  return figures;
}
