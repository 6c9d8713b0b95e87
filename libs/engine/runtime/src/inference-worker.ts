// A child process that runs one job at a time on one core. A process, because ONNX Runtime blocks its thread, and
// takes the whole process down with it when it crashes.
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { answerInTurn } from './answer-in-turn';
import type { Job, Reply } from './messages';

const OPTIONS = {
  intraOpNumThreads: 1,
  // Nearly every batch has a new shape, so planning memory for each only costs time.
  enableMemPattern: false,
  // On a CPU, the fused operator is six times slower than the two that it replaces.
  extra: { optimization: { disable_specified_optimizers: 'SkipLayerNormFusion' } },
};
const sessions = new Map<string, InferenceSession>();

const loading = import('onnxruntime-node').then(
  ({ default: ort }) => ({ ort }),
  (error: Error) => ({ error }),
);

async function openSession(factory: typeof InferenceSession, path: string): Promise<InferenceSession> {
  const session = sessions.get(path) ?? (await factory.create(path, OPTIONS));
  sessions.set(path, session);
  return session;
}

async function run({ models, inputs, outputs }: Job): Promise<Reply> {
  const loaded = await loading;
  if ('error' in loaded) return { failure: loaded.error.message, isPlatform: true };
  const { ort } = loaded;
  const chain: InferenceSession[] = [];
  for (const path of models) chain.push(await openSession(ort.InferenceSession, path));
  const needed = new Set([...outputs, ...chain.flatMap((session) => session.inputNames)]);
  const values: Record<string, Tensor> = {};
  for (const [name, { data, dims }] of Object.entries(inputs)) {
    values[name] = new ort.Tensor(data instanceof Int32Array ? 'int32' : 'float32', data, dims);
  }
  for (const session of chain) {
    const feeds = Object.fromEntries(session.inputNames.map((name) => [name, values[name]!]));
    const fetches = session.outputNames.filter((name) => needed.has(name));
    Object.assign(values, await session.run(feeds, fetches));
  }
  return { outputs: Object.fromEntries(outputs.map((name) => [name, values[name]!.data as Float32Array])) };
}

answerInTurn(run);
