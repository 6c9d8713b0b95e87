import { withoutVoicing, type SoundedWord } from './linker-sounds';

// Costs are in hundredths of a wrong consonant.
const CONSONANT = 100;
const FAR_VOWEL = 60;
const NEAR_VOWEL = 30;
const SWAP = 30;
const SLIGHT = 15;

/** The cost allowed in a word of 0, 1, 2… letters. Short names differ by little (Karan, Kiran), so they get little. */
const BUDGETS = {
  sameScript: [0, 0, 0, 0, 0, 15, 30, 60, 100],
  otherScript: [0, 0, 0, 0, 15, 45, 45, 60, 75],
};

const VOWELS = 'aeiouəæɔ';

const VOWEL_PAIRS = new Map(
  (
    [
      [0, 'əa ɔo'],
      [SLIGHT, 'æa æe ɔa əu əo əe'],
      [NEAR_VOWEL, 'ei ou ae'],
    ] as const
  ).flatMap(([cost, pairs]) =>
    pairs.split(' ').flatMap((pair) => [[pair, cost] as const, [pair[1]! + pair[0]!, cost] as const]),
  ),
);

function changeCost(left: string, right: string): number {
  if (left === right) return 0;
  // English says many an s as z, which Hindi writes ज: Industries, इंडस्ट्रीज.
  if ((left === 's' && right === 'j') || (left === 'j' && right === 's')) return FAR_VOWEL;
  return VOWELS.includes(left) && VOWELS.includes(right) ? (VOWEL_PAIRS.get(left + right) ?? FAR_VOWEL) : CONSONANT;
}

/** The cost of one word's having the sound at `at` where the other has none. */
function gapCost(sound: string, at: number): number {
  const [letter, previous] = [sound[at]!, sound[at - 1]];
  // Speech drops ə anywhere but in the first syllable.
  if (letter === 'ə' && at > 0) return at === sound.search(/[aeiouəæɔ]/) && at < sound.length - 1 ? FAR_VOWEL : 0;
  if (previous === undefined) return CONSONANT;
  if (letter === 'h') return VOWELS.includes(previous) ? FAR_VOWEL : SLIGHT;
  if (!VOWELS.includes(letter)) return CONSONANT;
  // English has a silent final e. Another final vowel makes another name: Amit, Amita.
  if (at === sound.length - 1) return letter === 'e' ? NEAR_VOWEL : CONSONANT + SLIGHT;
  return VOWELS.includes(previous) || VOWELS.includes(sound[at + 1]!) ? NEAR_VOWEL : FAR_VOWEL;
}

/** Edit distance, weighted by how alike the sounds are. */
function soundDistance(left: string, right: string): number {
  const rightGaps = Array.from(right, (_, at) => gapCost(right, at));
  let above = [0];
  rightGaps.forEach((gap, at) => above.push(above[at]! + gap));
  for (let row = 0; row < left.length; row++) {
    const gap = gapCost(left, row);
    const costs = [above[0]! + gap];
    for (let column = 0; column < right.length; column++) {
      costs.push(
        Math.min(
          above[column]! + changeCost(left[row]!, right[column]!),
          above[column + 1]! + gap,
          costs[column]! + rightGaps[column]!,
        ),
      );
    }
    above = costs;
  }
  return above.at(-1)!;
}

/** Whether typing swapped two neighbouring letters, other than the first. */
function isSwapped(left: string, right: string): boolean {
  let at = 0;
  while (at < left.length && left[at] === right[at]) at++;
  return at > 0 && right === left.slice(0, at) + left[at + 1] + left[at] + left.slice(at + 2);
}

const soundLength = ({ sound }: SoundedWord): number => sound.length - (sound.endsWith('ə') ? 1 : 0);

function wordCost(left: SoundedWord, right: SoundedWord, limit = Infinity): number {
  if (left.spelling === right.spelling) return 0;
  if (/\d/.test(left.sound + right.sound)) return left.sound === right.sound ? 0 : Infinity;
  const length = Math.max(soundLength(left), soundLength(right));
  const isSameScript = left.script === right.script;
  // Initials that sound alike are still different: TCS, TKS.
  if (isSameScript && left.script === 'latin' && Math.max(left.spelling.length, right.spelling.length) <= 4) {
    return left.spelling.replace('aa', 'a') === right.spelling.replace('aa', 'a') ? 0 : Infinity;
  }
  if (isSameScript && length >= 6 && isSwapped(left.spelling, right.spelling)) return SWAP;
  const budgets = isSameScript ? BUDGETS.sameScript : BUDGETS.otherScript;
  const cost =
    left.script === 'tamil' || right.script === 'tamil'
      ? soundDistance(withoutVoicing(left.sound).replaceAll('h', ''), withoutVoicing(right.sound).replaceAll('h', ''))
      : soundDistance(left.sound, right.sound);
  return cost <= Math.min(limit, budgets[Math.min(length, budgets.length - 1)]!) ? cost : Infinity;
}

function joined(words: readonly SoundedWord[]): SoundedWord {
  const join = (part: 'spelling' | 'sound'): string => words.map((word) => word[part]).join('');
  return { spelling: join('spelling'), script: words[0]!.script, sound: join('sound') };
}

/** How unlike two names sound, in wrong consonants; Infinity where they are different names. */
export function nameDistance(left: readonly SoundedWord[], right: readonly SoundedWord[]): number {
  // Each word answers for itself, or a shared surname would buy Ramesh the right to be Rajesh.
  if (left.length !== right.length) return wordCost(joined(left), joined(right), NEAR_VOWEL + SLIGHT) / CONSONANT;
  let cost = 0;
  for (let at = 0; at < left.length && cost < Infinity; at++) cost += wordCost(left[at]!, right[at]!);
  return cost / CONSONANT;
}
