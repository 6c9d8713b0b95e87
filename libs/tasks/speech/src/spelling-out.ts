// Letters that are spelt out, as in a PAN or a password.

const NAMES = 'ए बी सी डी ई एफ जी एच आई जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्यू एक्स वाई जेड'.split(' ');
const LETTERS = new Map([
  ...NAMES.map((name, index) => [name, String.fromCharCode(65 + index)] as const),
  ['डब्लू', 'W'],
  ['वाय', 'Y'],
]);
const NAME = new RegExp([...LETTERS.keys()].sort((left, right) => right.length - left.length).join('|'), 'g');
// These are also everyday words.
const AMBIGUOUS = new Set('के जी आई पी सी ओ A I'.split(' '));

/** The Latin capitals that a word names, or nothing. A model writes them apart, "ए बी", or together, "एबी". */
export function speltLetters(word: string): string | undefined {
  const letters = word
    .normalize('NFD')
    .replace(/[\u093c,.]/g, '')
    .replace(NAME, (name) => LETTERS.get(name)!);
  return /^[A-Z]+$/.test(letters) ? letters : undefined;
}

/** Whether the words, which all name letters, are being spelt, and are not one word or short form such as "ओटीपी". */
export function isSpeltOut(words: readonly string[]): boolean {
  const [only] = words;
  return words.length > 1 || (only !== undefined && speltLetters(only)!.length === 1 && !AMBIGUOUS.has(only));
}
