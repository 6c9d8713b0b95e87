// The nearest Hindi letters for sounds in the International Phonetic Alphabet, as espeak-ng writes them.

const table = (text: string): Map<string, string> =>
  new Map(text.split(' ').map((pair) => pair.split('=') as [string, string]));

const CONSONANTS = table(
  'kʰ=ख k=क q=क x=ख χ=ख ɡʰ=घ ɡ=ग g=ग ɣ=ग ŋ=ंग tʃʰ=छ cʰ=छ tʃ=च tɕ=च ts=च c=च dʒʰ=झ ɟʰ=झ dʒ=ज dʑ=ज dz=ज ɟ=ज z=ज ʒ=ज ' +
    'ɲ=न ʈʰ=ठ ʈ=ट ɖʰ=ढ ɖ=ड ɽ=ड r.=ड ɳ=ण tʰ=थ θ=थ t=त dʰ=ध d=द ð=द n=न pʰ=फ f=फ p=प bʰ=भ b=ब m=म j=य r=र ɾ=र ɹ=र ' +
    'ɻ=ल l=ल ɭ=ल ʋ=व v=व w=व ʃ=श ɕ=श ʂ=ष s=स h=ह ɦ=ह',
);
// Indians say English stops with the tongue curled back.
const ENGLISH_CONSONANTS = new Map([...CONSONANTS, ...table('t=ट d=ड')]);
// Each vowel alone, and then as a sign.
const VOWELS = table(
  'aɪ=आइ,ाइ aʊ=आउ,ाउ eɪ=ए,े əʊ=ओ,ो ɔɪ=ऑय,ॉय ɜː=अर,र aː=आ,ा ɑː=आ,ा iː=ई,ी uː=ऊ,ू ɔː=ऑ,ॉ a=आ,ा ɑ=आ,ा ə=अ, ʌ=अ, ɐ=अ, ' +
    'i=ई,ी ɪ=इ,ि ɨ=उ,ु ɯ=उ,ु ʉ=उ,ु u=उ,ु ʊ=उ,ु e=ए,े ɛ=ए,े æ=ऐ,ै o=ओ,ो ɔ=ओ,ो ɒ=ऑ,ॉ',
);
const ENGLISH_VOWELS = new Map([...VOWELS, ...table('a=ऐ,ै')]);
const NASAL = '\u0303';
const SOUND = new RegExp(
  [...CONSONANTS.keys(), ...VOWELS.keys(), NASAL]
    .sort((left, right) => right.length - left.length)
    .map((sound) => sound.replace('.', '\\.'))
    .join('|'),
  'g',
);

/** The words of `sounds`. One that espeak-ng took for another language's is left out. */
export function inHindiLetters(sounds: string, language: string): string[] {
  if (sounds.includes('(')) return [];
  const [consonants, vowels] = language === 'en' ? [ENGLISH_CONSONANTS, ENGLISH_VOWELS] : [CONSONANTS, VOWELS];
  return (sounds.normalize('NFD').match(/\S+/g) ?? []).map((word) => {
    let followsConsonant = false;
    const letters = (word.replaceAll('ʱ', 'ʰ').match(SOUND) ?? []).map((sound) => {
      const [alone, sign] = vowels.get(sound)?.split(',') ?? [];
      const consonant = consonants.get(sound);
      const written = consonant ? (followsConsonant ? '्' : '') + consonant : followsConsonant ? sign : alone;
      followsConsonant = consonant !== undefined;
      return written ?? 'ं';
    });
    return letters.join('');
  });
}
