import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Clip = { readonly path: string; readonly transcript: string; readonly speaker: string };

export const TRAINING_SETS = ['air-news-hi', 'air-news-hi-rest', 'hindi-150-sentences', 'iiith-indic-hi'];
export const TEST_SETS = ['indicwav2vec-valid-hi', 'common-voice-6.1-hi', 'gramvaani-telephone-sample'];

/** The two radio stations that training leaves out, for tuning the decoder. */
export const isUnheard = ({ speaker }: Clip): boolean => /Raipur|Itanagar/.test(speaker);

export function readClips(data: string, set: string): Clip[] {
  const [, ...rows] = readFileSync(join(data, 'speech', set, 'manifest.tsv'), 'utf8')
    .trim()
    .split('\n');
  return rows
    .map((row) => row.split('\t'))
    .map(([file, transcript, speaker]) => ({
      path: join(data, 'speech', set, file!),
      transcript: transcript!,
      speaker: speaker!,
    }));
}

const COMMON_VOICE_LANGUAGES = { en: 'Indian English', ta: 'Tamil', pa: 'Punjabi', or: 'Odia', as: 'Assamese' };
const CLINIC_LANGUAGES = ['bn', 'gu', 'kn', 'ml', 'mr', 'pa', 'ta', 'te'];

export type ForeignSet = { readonly set: string; readonly language: string; readonly clips: Clip[] };

export function foreignSets(data: string): ForeignSet[] {
  const others = readClips(data, 'common-voice-6.1-other');
  const dialogues = readClips(data, 'clinic-dialogues');
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return [
    { set: 'LibriSpeech test-other', language: 'en', clips: readClips(data, 'librispeech-test-other-20') },
    ...Object.entries(COMMON_VOICE_LANGUAGES).map(([language, name]) => ({
      set: `Common Voice, ${name}`,
      language,
      clips: others.filter(({ path }) => path.includes(`common_voice_${language}`)),
    })),
    ...CLINIC_LANGUAGES.map((language) => ({
      set: `Clinic dialogue, ${names.of(language)}`,
      language,
      clips: dialogues.filter(({ path }) => path.endsWith(`${language}.mp3`)),
    })),
  ];
}
