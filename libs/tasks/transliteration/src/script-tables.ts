export type Mend = readonly [wrong: RegExp, right: string];

/** What Sanscript needs help with for one script. Every conversion goes through Devanagari. */
export type ScriptTable = {
  readonly sanscript: string;
  /** Applied to the script's own text before it is read. */
  readonly beforeReading?: readonly Mend[];
  /** Applied to the Devanagari that was read from it. */
  readonly afterReading?: readonly Mend[];
  /** Applied to Devanagari, for what the script lacks. */
  readonly beforeWriting?: readonly Mend[];
  readonly afterWriting?: readonly Mend[];
};

/** Mends from `wrong>right` entries; `wrong` is a pattern. */
function mends(...entries: string[]): Mend[] {
  return entries
    .flatMap((line) => line.split(' '))
    .map((entry) => entry.split('>') as [string, string])
    .map(([wrong, right]) => [new RegExp(wrong, 'g'), right]);
}

const NO_CANDRA_VOWELS = 'ॉ>ा ऑ>आ ॅ>े [ऍॲ]>ए';
const NO_SHORT_VOWELS = 'ॆ>े ॊ>ो ऎ>ए ऒ>ओ ऩ>न ऱ>र ऴ>ळ';
const NO_NUKTA = '\u093c> ँ>ं';
const NO_DANDA = '[।॥]>.';

export const INDIC_SCRIPTS = {
  Deva: { sanscript: 'devanagari' },
  Beng: {
    sanscript: 'bengali',
    beforeReading: mends('ৎ>ত্ ৰ>র'),
    afterReading: mends('\u09bc>\u093c (?<!्)व>ब ৱ>व य\u093c>\u095f'),
    beforeWriting: mends(NO_CANDRA_VOWELS, NO_SHORT_VOWELS, 'ळ>ल (?<![डढय])\u093c>'),
    afterWriting: mends('\u093c>\u09bc'),
  },
  Guru: {
    sanscript: 'gurmukhi',
    beforeReading: mends('ਸ\u0a3c>\u0a36 ਲ\u0a3c>\u0a33'),
    // The addak doubles the next consonant; an aspirate doubles with its plain form.
    afterReading: mends('\u0a3c>\u093c ੱख>क्ख ੱछ>च्छ ੱठ>ट्ठ ੱथ>त्थ ੱध>द्ध ੱझ>ज्झ ੱ([क-ह])>$1्$1 ੱ> ਂ>ं'),
    beforeWriting: mends(
      NO_CANDRA_VOWELS,
      NO_SHORT_VOWELS,
      '[ऋॠ]>रि [ृॄ]>्रि [ऌॡ]>लि [ॢॣ]>्लि ष>श ँ>ं ऽ> (?<![खगजडफ])\u093c>',
      '(?:न्(?=न)|म्(?=म))>ं (?:([क-ह])्(?=\\1)|क्(?=ख)|च्(?=छ)|ट्(?=ठ)|त्(?=थ)|द्(?=ध))>ੱ ्(?![रहव])>',
    ),
    afterWriting: mends('ਡ\u093c>ੜ \u093c>\u0a3c ੴ>ਓਮ (?<=[ਕ-ਹਿੁੂਅਇ\u0a3c])ਂ>ੰ (?<=[ਾੀੇੈੋੌਆਈਉਊਏਐਓਔ])ੰ>ਂ'),
  },
  Gujr: {
    sanscript: 'gujarati',
    afterReading: mends('\u0abc>\u093c ૉ>ॉ ઑ>ऑ ૅ>ॅ ઍ>ऍ'),
    beforeWriting: mends(NO_SHORT_VOWELS, 'ज\u093c>झ', NO_NUKTA),
    afterWriting: mends('ॉ>ૉ ऑ>ઑ ॅ>ૅ [ऍॲ]>ઍ', NO_DANDA),
  },
  Orya: {
    sanscript: 'oriya',
    afterReading: mends('\u0b3c>\u093c ୱ>व'),
    beforeWriting: mends(NO_CANDRA_VOWELS, NO_SHORT_VOWELS, 'य\u093c>\u095f (?<![डढ])\u093c>'),
    afterWriting: mends('\u093c>\u0b3c'),
  },
  Taml: {
    sanscript: 'tamil',
    // One Tamil letter stands for a whole row of stops, and Sanscript reads it as the row's last.
    afterReading: mends('घ>क झ>ज ढ>ट ध>त भ>प ःप>फ\u093c'),
    beforeWriting: mends(
      NO_CANDRA_VOWELS,
      NO_NUKTA,
      '[ऋॠ]>रि [ृॄ]>्रि [ऌॡ]>लि [ॢॣ]>्लि ऽ> ं(?=[क-घ])>ङ् ं(?=[च-झ])>ञ् ं(?=[ट-ढ])>ण् ं(?=[त-ध])>न् ं>म्',
    ),
    afterWriting: mends(NO_DANDA),
  },
  Telu: {
    sanscript: 'telugu',
    beforeWriting: mends(NO_CANDRA_VOWELS, NO_NUKTA, 'ऩ>न ऴ>ळ'),
    afterWriting: mends(NO_DANDA),
  },
  Knda: {
    sanscript: 'kannada',
    afterReading: mends('\u0cbc>\u093c'),
    beforeWriting: mends(NO_CANDRA_VOWELS, NO_NUKTA, 'ऩ>न ऴ>ळ'),
    afterWriting: mends(NO_DANDA),
  },
  Mlym: {
    sanscript: 'malayalam',
    beforeReading: mends('ൺ>ണ് ൻ>ന് ർ>ര് ൽ>ല് ൾ>ള് ൿ>ക് ൗ>ൌ'),
    beforeWriting: mends(NO_CANDRA_VOWELS, NO_NUKTA, 'ऩ>न'),
    afterWriting: mends('ണ്$>ൺ ന്$>ൻ ര്$>ർ ല്$>ൽ ള്$>ൾ ൌ>ൗ', NO_DANDA),
  },
} satisfies Record<string, ScriptTable>;

export const SCHOLARLY_SCHEMES = {
  iso: { sanscript: 'iso', beforeWriting: mends('ॲ>ऍ'), afterWriting: mends(NO_DANDA) },
  iast: {
    sanscript: 'iast',
    beforeReading: mends('m\u0310>~'),
    beforeWriting: mends(NO_CANDRA_VOWELS, NO_SHORT_VOWELS),
    afterWriting: mends('~>m\u0310'),
  },
  itrans: { sanscript: 'itrans', beforeWriting: mends(NO_CANDRA_VOWELS, NO_SHORT_VOWELS) },
} satisfies Record<string, ScriptTable>;
