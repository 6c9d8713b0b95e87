// npx tsx tools/bench/speech-call.ts --data DIR [--minutes N] [--python PATH] [model...]
// One long recording through each installed Hindi model, and through faster-whisper with the large model's checkpoint.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { RATE, readAudio } from '@bolchal/audio';
import { createScorer } from '@bolchal/metrics';
import { packageRoot } from '@bolchal/runtime';
import { BUILT_IN, LARGE, NOT_HINDI } from '@bolchal/speech';
import { wavOf } from '@bolchal/speech/voices';
import { program } from 'commander';
import { readClips } from '../eval/speech-sets';
import { load } from './built';

const FOLDER = join(packageRoot, '.work/speech-peer');
const SET = 'indicwav2vec-valid-hi';
const PAUSE_SECONDS = 0.5;
const MEMORY_READINGS = 5;

type Run = { name: string; seconds: number; text: string; megabytes?: number[] };

program
  .argument('[model...]', 'the models to time', [BUILT_IN, LARGE])
  .requiredOption('--data <folder>', 'the folder of data sets')
  .option('--minutes <n>', 'the length of the recording', Number, 60)
  .option('--workers <n>', 'how many cores each side may use', Number, availableParallelism())
  .option('--python <path>', 'a Python with the training requirements and faster-whisper; without it there is no peer')
  .parse();
const { data, minutes, workers, python } = program.opts<{
  data: string;
  minutes: number;
  workers: number;
  python?: string;
}>();
const clips = readClips(data, SET);

/** The set's clips with pauses between them, as often over as the length needs. */
async function writeRecording(path: string): Promise<{ seconds: number; transcript: string }> {
  const samples = new Int16Array(Math.ceil(minutes + 1) * 60 * RATE);
  const said: string[] = [];
  let length = 0;
  for (; length < minutes * 60 * RATE; length += PAUSE_SECONDS * RATE) {
    const clip = clips[said.length % clips.length]!;
    for await (const { channels } of readAudio(clip.path)) {
      for (const sample of channels[0]!) samples[length++] = Math.max(-1, Math.min(1, sample)) * 0x7fff;
    }
    said.push(clip.transcript);
  }
  writeFileSync(path, wavOf(samples.subarray(0, length)));
  return { seconds: length / RATE, transcript: said.join(' ') };
}

/** Of this process and its inference processes. */
function residentMegabytes(): number {
  const listed = execFileSync('ps', ['-o', 'rss=', '--pid', `${process.pid}`, '--ppid', `${process.pid}`]);
  const kilobytes = String(listed).trim().split(/\s+/).map(Number);
  return Math.round(kilobytes.reduce((sum, each) => sum + each) / 1024);
}

async function timeModel(model: string, path: string, length: number): Promise<Run> {
  const nlp = await load({ workers });
  const options = { model, language: 'hi' };
  await Promise.all(clips.slice(-workers).map((clip) => nlp.transcribe(clip.path, options)));
  const megabytes: number[] = [];
  const started = performance.now();
  const { text } = await nlp.transcribe(path, {
    ...options,
    onSegment({ end }) {
      if (end / length > (megabytes.length + 1) / MEMORY_READINGS) megabytes.push(residentMegabytes());
    },
  });
  const seconds = (performance.now() - started) / 1000;
  megabytes.push(residentMegabytes());
  await nlp.close();
  return { name: model, seconds, text: text.replaceAll(NOT_HINDI.text, ''), megabytes };
}

function timePeer(interpreter: string, path: string): Run {
  const script = join(packageRoot, 'tools/bench/speech_call_peer.py');
  const printed = execFileSync(interpreter, [script, FOLDER, `${workers}`, clips.at(-1)!.path, path]);
  return { name: 'faster-whisper', ...JSON.parse(String(printed)) };
}

mkdirSync(FOLDER, { recursive: true });
const path = join(FOLDER, 'call.wav');
const { seconds: length, transcript } = await writeRecording(path);
const runs: Run[] = [];
for (const model of program.processedArgs[0]) runs.push(await timeModel(model, path, length));
const peer = python ? timePeer(python, path) : undefined;

console.log(`${(length / 60).toFixed(1)} minutes of ${SET} on ${workers} cores of ${cpus()[0]?.model}`);
console.log('| Model | Seconds of speech a second | Against the peer | WER | MB after each fifth |');
console.log('| --- | --- | --- | --- | --- |');
for (const { name, seconds, text, megabytes = [] } of peer ? [...runs, peer] : runs) {
  const { wer } = createScorer('wer').add({ reference: transcript, hypothesis: text });
  const figures = [length / seconds, peer && peer.seconds / seconds, 100 * wer].map((each) => each?.toFixed(1));
  console.log(`| ${[name, ...figures, megabytes.join(', ')].join(' | ')} |`);
}
