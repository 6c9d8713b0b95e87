// A child process that runs one batch at a time on one core. A process, because ONNX Runtime blocks its thread, and
// takes the whole process down with it when it crashes.
import type { InferenceSession } from 'onnxruntime-node';
import { answerInTurn } from './answer-in-turn';
import type { Answer, Job, Reply, Tensors } from './messages';
import { joinRows, splitRows } from './tensors';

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

type Runtime = typeof import('onnxruntime-node');

async function openSession(ort: Runtime, path: string): Promise<InferenceSession> {
  const session = sessions.get(path) ?? (await ort.InferenceSession.create(path, OPTIONS));
  sessions.set(path, session);
  return session;
}

async function openSessions(ort: Runtime, paths: readonly string[]): Promise<InferenceSession[]> {
  const opened: InferenceSession[] = [];
  for (const path of paths) opened.push(await openSession(ort, path));
  return opened;
}

/** Of the model's outputs, only those that are `needed` are fetched. */
async function runModel(
  ort: Runtime,
  session: InferenceSession,
  values: Tensors,
  needed: Set<string>,
): Promise<Tensors> {
  const feeds = session.inputNames.map((name) => {
    const { data, dims } = values[name]!;
    return [name, new ort.Tensor(data instanceof Int32Array ? 'int32' : 'float32', data, dims)];
  });
  const fetches = session.outputNames.filter((name) => needed.has(name));
  return (await session.run(Object.fromEntries(feeds), fetches)) as Tensors;
}

async function run(jobs: readonly Job[]): Promise<Reply> {
  const loaded = await loading;
  if ('error' in loaded) return { failure: loaded.error.message, isPlatform: true };
  const { ort } = loaded;
  const first = await openSession(ort, jobs[0]!.models[0]!);
  const chains: (InferenceSession[] | Error)[] = [];
  for (const { models } of jobs) chains.push(await openSessions(ort, models.slice(1)).catch((error: Error) => error));
  const laterInputs = chains.flat().flatMap((session) => (session instanceof Error ? [] : session.inputNames));
  const needed = new Set([...jobs.flatMap(({ outputs }) => outputs), ...laterInputs]);

  const joined = first.inputNames.map((name) => [name, joinRows(jobs.map(({ inputs }) => inputs[name]!))]);
  const counts = jobs.map(({ inputs }) => inputs[first.inputNames[0]!]!.dims[0]!);
  const shared = Object.entries(await runModel(ort, first, Object.fromEntries(joined), needed)).map(
    ([name, tensor]) => [name, splitRows(tensor, counts)] as const,
  );

  async function finish({ inputs, outputs }: Job, at: number): Promise<Answer> {
    const chain = chains[at]!;
    if (chain instanceof Error) throw chain;
    const values = { ...inputs, ...Object.fromEntries(shared.map(([name, parts]) => [name, parts[at]!])) };
    for (const session of chain) Object.assign(values, await runModel(ort, session, values, needed));
    return { outputs: Object.fromEntries(outputs.map((name) => [name, values[name]!.data as Float32Array])) };
  }

  const answers: Answer[] = [];
  for (const [at, job] of jobs.entries())
    answers.push(await finish(job, at).catch(({ message }: Error) => ({ failure: message })));
  return { answers };
}

answerInTurn(run);
