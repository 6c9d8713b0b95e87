import type { HubModel } from '@bolchal/runtime';

export const BUILT_IN = 'speech-hi';
/** Its head, graphs and scales are shipped, and its weights are made when it is pulled. */
export const LARGE = 'speech-hi-large';
export const LARGE_LANGUAGES = ['hi', 'en', 'ta', 'te'];
export const LARGE_ABOUT = 'Hindi, English, Tamil and Telugu; 1.6 GB to fetch, 0.9 GB to keep';

export const FILES = {
  wav2vec2: ['config.json', 'preprocessor_config.json', 'tokenizer_config.json', 'vocab.json', 'onnx/model_quantized.onnx'],
  whisper: [
    'config.json',
    'generation_config.json',
    'preprocessor_config.json',
    'tokenizer.json',
    'tokenizer_config.json',
    'onnx/encoder_model_quantized.onnx',
    'onnx/decoder_model_merged_quantized.onnx',
  ],
};

/** The models that `bolchal models pull` knows by a short name. */
export const CATALOGUE: Record<string, Omit<HubModel, 'files'> & { about: string }> = {
  'indicwav2vec-hindi': {
    about: 'Hindi, 317 MB',
    repository: 'onnx-community/indicwav2vec-hindi-ONNX',
    revision: 'abfc14a6a5bc18d8757ec27d2dc03fe4e322b984',
  },
  'whisper-large-v3-turbo': {
    about: 'English, 14 South Asian languages and others, 1.1 GB',
    repository: 'onnx-community/whisper-large-v3-turbo',
    revision: '360ebcde2559d60bb474678be3c1de9ef347d01a',
  },
};

/** Open checkpoints on the hub to suggest for a language that no installed model serves. None has been run here. */
export const WAV2VEC2_CHECKPOINTS: Record<string, string> = {
  as: 'jayashreedevi2020/wav2vec2-large-xls-r-300m-assamese',
  bn: 'ai4bharat/indicwav2vec_v1_bengali',
  gu: 'ai4bharat/indicwav2vec_v1_gujarati',
  kn: 'Harveenchadha/vakyansh-wav2vec2-kannada-knm-560',
  ml: 'gvs/wav2vec2-large-xlsr-malayalam',
  mr: 'sumedh/wav2vec2-large-xlsr-marathi',
  or: 'ai4bharat/indicwav2vec-odia',
  pa: 'Harveenchadha/vakyansh-wav2vec2-punjabi-pam-10',
  sa: 'Harveenchadha/vakyansh-wav2vec2-sanskrit-sam-60',
  ta: 'Harveenchadha/vakyansh-wav2vec2-tamil-tam-250',
  te: 'anuragshas/wav2vec2-large-xlsr-53-telugu',
  ur: 'kingabzpro/wav2vec2-large-xls-r-300m-Urdu',
};

/** The Indian languages among Whisper's, with English. Odia is not one of them. */
const WHISPER_LANGUAGES = 'as bn en gu hi kn ml mr ne pa sa sd ta te ur'.split(' ');

/** A checkpoint does not name its language, so the script of its letters stands for the commonest one. */
export const LANGUAGE_OF_SCRIPT: Record<string, string> = {
  Arab: 'ur',
  Beng: 'bn',
  Deva: 'hi',
  Gujr: 'gu',
  Guru: 'pa',
  Knda: 'kn',
  Latn: 'en',
  Mlym: 'ml',
  Orya: 'or',
  Taml: 'ta',
  Telu: 'te',
};

export const KNOWN_LANGUAGES = [...new Set([...WHISPER_LANGUAGES, ...Object.values(LANGUAGE_OF_SCRIPT)])].sort();

export const languageName = (code: string): string => new Intl.DisplayNames('en', { type: 'language' }).of(code)!;
