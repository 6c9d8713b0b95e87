import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';
import { installModel } from '@bolchal/speech';
import { readClips } from '../eval/speech-sets';
import { evenSample } from '../eval/splits';
import { load } from './built';

const HOME = join(packageRoot, '.work/speech-peer');
const WAV2VEC2 = 'wav2vec2-base-960h';
const RACES = [
  { model: 'speech-hi', language: 'hi', set: 'indicwav2vec-valid-hi', peer: 'openai/whisper-small' },
  { model: WAV2VEC2, language: 'en', set: 'librispeech-test-other-20', peer: `facebook/${WAV2VEC2}` },
];

/** Prints how many seconds of speech each side transcribes in a second, on the same twenty clips and all cores. */
export async function reportSpeech(data: string, python: string): Promise<void> {
  const converted = join(HOME, WAV2VEC2);
  if (!existsSync(converted)) {
    execFileSync(python, [join(packageRoot, 'tools/train/convert_speech.py'), `facebook/${WAV2VEC2}`, converted]);
  }
  await installModel(converted, HOME);
  console.log('| Model | Seconds of speech a second | Python | Ratio |\n| --- | --- | --- | --- |');
  for (const { set, peer, ...options } of RACES) {
    const paths = evenSample(readClips(data, set), 20).map(({ path }) => path);
    const nlp = await load({ home: HOME });
    const transcribe = (some: string[]) => Promise.all(some.map((path) => nlp.transcribe(path, options)));
    await transcribe(paths.slice(0, 4));
    const started = performance.now();
    const spoken = (await transcribe(paths)).reduce((total, { duration }) => total + duration, 0);
    const ours = (performance.now() - started) / 1000;
    await nlp.close();
    const script = join(packageRoot, 'tools/bench/speech_peers.py');
    const theirs = Number(execFileSync(python, [script, peer], { input: JSON.stringify(paths), encoding: 'utf8' }));
    console.log(
      `| ${options.model} | ${[spoken / ours, spoken / theirs, theirs / ours].map((each) => each.toFixed(1)).join(' | ')} |`,
    );
  }
}
