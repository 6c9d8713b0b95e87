import type { MappedText } from './mapped-text';

// Each entry is `typed>meant`: sequences that draw like one letter, but that NFC leaves apart.
const BY_SCRIPT = {
  Deva: 'अा>आ अो>ओ अौ>औ आे>ओ आै>औ एे>ऐ र्इ>ई अॉ>ऑ आॅ>ऑ अॅ>ॲ एॅ>ऍ उु>ऊ ाे>ो ाै>ौ ेा>ो ैा>ौ ाॅ>ॉ ॅं>ँ',
  Beng: 'অা>আ ঋৃ>ৠ াে>ো ত্\u200d>ৎ',
  Guru: 'ਅਾ>ਆ ਅੈ>ਐ ਅੌ>ਔ ੲਿ>ਇ ੲੀ>ਈ ੲੇ>ਏ ੳੁ>ਉ ੳੂ>ਊ ੳੋ>ਓ',
  Gujr: 'અા>આ અે>એ અૈ>ઐ અો>ઓ અૌ>ઔ આે>ઓ આૈ>ઔ અૅ>ઍ અૉ>ઑ ાે>ો ાૈ>ૌ ાૅ>ૉ',
  Orya: 'ଅା>ଆ ଏୗ>ଐ ଓୗ>ଔ ାେ>ୋ',
  Taml: 'அூ>ஆ ாெ>ொ ாே>ோ',
  Telu: 'ఒౕ>ఓ ఒౌ>ఔ ిౕ>ీ ెౕ>ే ొౕ>ో',
  Knda: 'ಉಾ>ಊ ಒೌ>ಔ ಋಾ>ೠ',
  Mlym: 'ഇൗ>ഈ ഉൗ>ഊ എെ>ഐ ഒാ>ഓ ഒൗ>ഔ െെ>ൈ ണ്\u200d>ൺ ന്\u200d>ൻ ര്\u200d>ർ ല്\u200d>ൽ ള്\u200d>ൾ ക്\u200d>ൿ',
};
const MEANT = new Map(
  Object.values(BY_SCRIPT)
    .flatMap((entries) => entries.split(' '))
    .map((entry) => entry.split('>') as [string, string]),
);
const LOOK_ALIKE = new RegExp([...MEANT.keys()].join('|'), 'g');

const URDU_ONLY_LETTER = /[ٹڈڑںےھہ]/;
const URDU_FOR_ARABIC: Readonly<Record<string, string>> = {
  '\u064a': '\u06cc',
  '\u0649': '\u06cc',
  '\u0643': '\u06a9',
};

/** Replaces sequences that only look like the letter that was meant. */
export function repairLookAlikes(text: MappedText): MappedText {
  const repaired = text
    .replace(LOOK_ALIKE, ([typed]) => MEANT.get(typed)!)
    // Old fonts build a full consonant from its half form and a stem.
    .replace(/(?<=[खगघचजझञणतथधनपबभमयलवशषस])्ा/g, '')
    // Signs typed in the wrong order draw the same: the nukta comes first, then the vowel, then the nasal.
    .replace(/([ँं])([ा-ौ])|([ा-ौ])(़)/g, ([pair]) => pair[1]! + pair[0]!);
  // An Arabic keyboard's yeh and kaf are right in Arabic, so they change only in text that is plainly Urdu.
  if (!URDU_ONLY_LETTER.test(repaired.text)) return repaired;
  return repaired.replace(/[\u064a\u0649\u0643]/g, ([letter]) => URDU_FOR_ARABIC[letter]!);
}
