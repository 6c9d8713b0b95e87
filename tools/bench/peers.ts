import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';
import { textsASecond, type Texts } from './timing';

/** One text at a time; in batches sorted by length; and so again, with a model each for three tasks. */
export type PeerSpeeds = { plain: number; sorted: number; threeModels: number };
type Model = (texts: string[]) => Promise<unknown>;

const SCRIPT = join(packageRoot, 'tools/bench/peers.py');
const EXPORTED = join(packageRoot, '.work/peer');
const BATCH = 16;

export function pythonSpeeds(python: string, texts: readonly string[]): PeerSpeeds {
  return JSON.parse(execFileSync(python, [SCRIPT, 'time'], { input: JSON.stringify(texts), encoding: 'utf8' }));
}

export const int8ProductsASecond = (python: string): number => Number(execFileSync(python, [SCRIPT, 'multiply']));

export async function transformersJsSpeeds(python: string, texts: Texts): Promise<PeerSpeeds> {
  if (!existsSync(join(EXPORTED, 'moderation/onnx/model_quantized.onnx')))
    execFileSync(python, [SCRIPT, 'export', EXPORTED]);
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { pipeline } = await import('@huggingface/transformers');
  const options = { dtype: 'q8', local_files_only: true } as const;
  const sentiment = await pipeline('text-classification', join(EXPORTED, 'sentiment'), options);
  const entities = await pipeline('token-classification', join(EXPORTED, 'entities'), options);
  const moderation = await pipeline('text-classification', join(EXPORTED, 'moderation'), options);
  const inBatches = (size: number, models: readonly Model[]) => async (some: readonly string[]) => {
    const ordered = size === 1 ? some : some.toSorted((left, right) => left.length - right.length);
    for (const model of models)
      for (let start = 0; start < ordered.length; start += size) await model(ordered.slice(start, start + size));
  };
  const speeds = {
    plain: await textsASecond(texts, inBatches(1, [sentiment])),
    sorted: await textsASecond(texts, inBatches(BATCH, [sentiment])),
    threeModels: await textsASecond(texts, inBatches(BATCH, [sentiment, entities, moderation])),
  };
  for (const model of [sentiment, entities, moderation]) await model.dispose();
  return speeds;
}
