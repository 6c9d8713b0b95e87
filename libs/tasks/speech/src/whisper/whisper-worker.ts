// A child process that runs Whisper with its decoder, on all cores.
import { RATE } from '@bolchal/audio';
import { answerInTurn } from '@bolchal/runtime';
import { softmax } from '@bolchal/sequence';
import {
  AutoFeatureExtractor,
  AutoTokenizer,
  env,
  Tensor,
  WhisperForConditionalGeneration,
} from '@huggingface/transformers';
import { LOOP, mostTokens } from './limits';
import type { WhisperAnswer, WhisperJob } from './messages';

type Generation = {
  decoder_start_token_id: number;
  eos_token_id: number;
  suppress_tokens?: number[];
  lang_to_id?: Record<string, number>;
};

// The first bytes of Arabic letters, as the tokenizer writes them.
const ARABIC_BYTE = /[ØÙÚÛ]/;
const ARABIC_SCRIPT_LANGUAGES = ['ar', 'fa', 'ps', 'sd', 'ur'];
const ATTEMPTS = [{}, { repetition_penalty: 1.15, no_repeat_ngram_size: 12 }];

env.allowRemoteModels = false;

async function open(folder: string) {
  const [features, tokenizer, model] = await Promise.all([
    AutoFeatureExtractor.from_pretrained(folder),
    AutoTokenizer.from_pretrained(folder),
    WhisperForConditionalGeneration.from_pretrained(folder, { dtype: 'q8' }),
  ]);
  const arabic = [...tokenizer.get_vocab()].flatMap(([token, id]) => (ARABIC_BYTE.test(token) ? id : []));
  return { folder, features, tokenizer, model, arabic, generation: model.generation_config as unknown as Generation };
}
type Whisper = Awaited<ReturnType<typeof open>>;

async function detect({ model, generation }: Whisper, input_features: Tensor): Promise<WhisperAnswer> {
  const languages = Object.entries(generation.lang_to_id!);
  const decoder_input_ids = new Tensor('int64', [BigInt(generation.decoder_start_token_id)], [1, 1]);
  const { logits } = await model({ input_features, decoder_input_ids });
  const shares = softmax(languages.map(([, id]) => logits.data[id]));
  const best = shares.indexOf(Math.max(...shares));
  return { language: languages[best]![0].slice(2, -2), probability: shares[best] };
}

async function transcribe(whisper: Whisper, inputs: Tensor, seconds: number, language: string): Promise<WhisperAnswer> {
  const { model, tokenizer, generation, arabic } = whisper;
  const settings = {
    inputs,
    ...(generation.lang_to_id && { language, task: 'transcribe' }),
    max_new_tokens: mostTokens(seconds),
    suppress_tokens: [
      ...(generation.suppress_tokens ?? []),
      ...(ARABIC_SCRIPT_LANGUAGES.includes(language) ? [] : arabic),
    ],
  };
  for (const attempt of ATTEMPTS) {
    const [ids] = ((await model.generate({ ...settings, ...attempt })) as Tensor).tolist() as [bigint[]];
    const text = tokenizer.decode(ids, { skip_special_tokens: true });
    if (Number(ids.at(-1)) === generation.eos_token_id && !LOOP.test(text)) return { text };
  }
  return {};
}

let opened: Whisper | undefined;

answerInTurn(async ({ folder, samples, language }: WhisperJob) => {
  if (opened?.folder !== folder) opened = await open(folder);
  const { input_features } = await opened.features(samples);
  return language
    ? transcribe(opened, input_features, samples.length / RATE, language)
    : detect(opened, input_features);
});
