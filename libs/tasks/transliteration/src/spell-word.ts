import type { Pace } from '@bolchal/runtime';
import { UNKNOWN_WORD } from '@bolchal/sequence';
import { convertScript, type Scheme } from './convert-script';
import type { LanguageModel } from './language-model';
import { romanizeByRule } from './romanize-by-rule';
import { latinForm, nativeForm } from './word-forms';
import type { Candidate, WordRanker } from './word-ranker';

// No real word is longer, and searching a longer one piece by piece keeps time and memory linear.
const PIECE = /.\p{M}{0,3}(?:\P{M}\p{M}{0,3}){0,39}/gsu;
// People often leave out a last nasal, but a reader then cannot tell कहाँ from कहा.
const LOST_NASAL_COST = 1;
const ACRONYM = /^(?:[A-Z]{1,6}|(?:[A-Za-z]\.)+[A-Z]?)$/;

/** Ranks a word of any length. A piece that the model cannot read goes to `fallback`. */
async function rank(
  form: string,
  ranker: WordRanker,
  pace: Pace,
  fallback: (piece: string) => string,
): Promise<Candidate[]> {
  let head = '';
  let last: Candidate[] = [];
  for (const [piece] of form.matchAll(PIECE)) {
    await pace();
    head += last[0]?.text ?? '';
    last = ranker.rank(piece);
    if (!last.length) last = [{ text: fallback(piece), cost: 0 }];
  }
  return last.map(({ text, cost }) => ({ text: head + text, cost }));
}

/** Capitals are read out letter by letter (IPL), unless they spell a word that is likelier (ISRO). */
function withAcronym(word: string, ranked: Candidate[], { settings, vocabulary }: LanguageModel): Candidate[] {
  if (!settings.letterNames.length || !ACRONYM.test(word)) return ranked;
  const names = Array.from(word.toLowerCase(), (letter) => settings.letterNames[letter.charCodeAt(0) - 97] ?? letter);
  const text = names.join('');
  const isKnown = (spelling: string): boolean => vocabulary.numberOf(spelling) !== UNKNOWN_WORD;
  const isSayable = word.length > 1 && !word.includes('.') && /[AEIOU]/.test(word);
  if (isSayable && (isKnown(ranked[0]!.text) || word.length > 4) && !(isKnown(text) && word.length > 2)) return ranked;
  return [{ text, cost: 0 }];
}

/** The native spellings of a word in Latin letters, best first. Letters that no model knows (ß) stay as typed. */
export async function spellNative(word: string, model: LanguageModel, pace: Pace): Promise<Candidate[]> {
  const ranked = await rank(latinForm(word), model.toNative, pace, (piece) => piece);
  return ranked.length ? withAcronym(word, ranked, model) : [{ text: word, cost: 0 }];
}

/** The ways that people type a native word, best first. A letter too rare for the model is written by rule. */
export async function spellLatin(word: string, model: LanguageModel, pace: Pace): Promise<Candidate[]> {
  const { script } = model.settings;
  function byRule(piece: string): string {
    if (script === 'Arab') return piece.replace(/./g, (letter) => model.toLatin.rank(letter)[0]?.text ?? '') || piece;
    // The way through Devanagari trades a rare letter for the script's usual one: Assamese ৰ for র.
    const plainer = convertScript(convertScript(piece, script as Scheme, 'Deva'), 'Deva', script as Scheme);
    return model.toLatin.rank(plainer)[0]?.text ?? romanizeByRule(piece, script as Scheme);
  }
  const ranked = await rank(nativeForm(word), model.toLatin, pace, byRule);
  if (!ranked.length) return [{ text: word, cost: 0 }];
  if (!/[ँं]$/.test(word)) return ranked;
  return ranked
    .map(({ text, cost }) => ({ text, cost: cost + (/[nm]$/.test(text) ? 0 : LOST_NASAL_COST) }))
    .sort((left, right) => left.cost - right.cost);
}
