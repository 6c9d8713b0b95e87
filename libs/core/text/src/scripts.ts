/** The ISO 15924 codes of the scripts that Bolchal reads. */
export const SCRIPTS = [
  'Latn',
  'Deva',
  'Beng',
  'Guru',
  'Gujr',
  'Orya',
  'Taml',
  'Telu',
  'Knda',
  'Mlym',
  'Arab',
] as const;

// Named only so that a result can say what an unknown language was written in.
const OTHER_SCRIPTS = ['Cyrl', 'Hani', 'Hira', 'Kana', 'Hang', 'Thai', 'Grek', 'Hebr', 'Sinh', 'Tibt', 'Mtei', 'Olck'];
const PATTERNS = [...SCRIPTS, ...OTHER_SCRIPTS].map((code) => ({ code, letter: new RegExp(`\\p{sc=${code}}`, 'u') }));

/** The script of a word's first letter: `Zyyy` if it has no letter, `Zzzz` for a script with no name here. */
export function scriptOf(word: string): string {
  const first = /\p{L}/u.exec(word)?.[0];
  if (!first) return 'Zyyy';
  return PATTERNS.find(({ letter }) => letter.test(first))?.code ?? 'Zzzz';
}
