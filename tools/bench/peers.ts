import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';
import { textsASecond, type Texts } from './timing';

/** As the library comes, one text at a time; and tuned, with texts sorted by length in batches of 16. */
export type PeerSpeeds = { plain: number; sorted: number };

const SCRIPT = join(packageRoot, 'tools/bench/peers.py');
const EXPORTED = join(packageRoot, '.work/peer');
const BATCH = 16;

export function pythonSpeeds(python: string, texts: readonly string[]): PeerSpeeds {
  return JSON.parse(execFileSync(python, [SCRIPT, 'time'], { input: JSON.stringify(texts), encoding: 'utf8' }));
}

export const int8ProductsASecond = (python: string): number => Number(execFileSync(python, [SCRIPT, 'multiply']));

export async function transformersJsSpeeds(python: string, texts: Texts): Promise<PeerSpeeds> {
  if (!existsSync(join(EXPORTED, 'onnx/model_quantized.onnx'))) execFileSync(python, [SCRIPT, 'export', EXPORTED]);
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { pipeline } = await import('@huggingface/transformers');
  const classify = await pipeline('text-classification', EXPORTED, { dtype: 'q8', local_files_only: true });
  const inBatches = (size: number) => async (some: readonly string[]) => {
    const ordered = size === 1 ? some : some.toSorted((left, right) => left.length - right.length);
    for (let start = 0; start < ordered.length; start += size) await classify(ordered.slice(start, start + size));
  };
  const speeds = {
    plain: await textsASecond(texts, inBatches(1)),
    sorted: await textsASecond(texts, inBatches(BATCH)),
  };
  await classify.dispose();
  return speeds;
}
