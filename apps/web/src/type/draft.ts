type Range = { readonly start: number; readonly end: number };
/** A stretch of the text that was typed as `latin`. While it `isWaiting` for its spelling, it still reads so. */
export type Word = Range & { readonly latin: string; readonly isWaiting?: boolean };
/** `words` are in order, and do not overlap. */
export type Draft = { readonly text: string; readonly caret: number; readonly words: readonly Word[] };

export const EMPTY_DRAFT: Draft = { text: '', caret: 0, words: [] };

// Letters that touch a digit are a code, such as B12.
const LATIN_WORD = /(?<!\w)[a-z]+(?!\w)/gi;
// An e-mail address, a link, a handle or a hashtag.
const ADDRESS = /@|#[a-z]|:\/\/|\bwww\.|[a-z]\.(?:com|org|net|gov|edu|in|io|co)\W/i;
// Longer than any address, so that a paste without spaces is not searched again at every key.
const LONGEST_TOKEN = 500;

const shifted = (word: Word, by: number): Word => ({ ...word, start: word.start + by, end: word.end + by });

/** Writes some of the draft's words anew. One that maps to `undefined` is plain Latin text again. */
export function respell(draft: Draft, spellings: ReadonlyMap<Word, string | undefined>): Draft {
  const words: Word[] = [];
  let { caret } = draft;
  let text = '';
  let copied = 0;
  for (const word of draft.words) {
    const start = word.start + text.length - copied;
    if (!spellings.has(word)) {
      words.push(shifted(word, start - word.start));
      continue;
    }
    const spelling = spellings.get(word);
    text += draft.text.slice(copied, word.start) + (spelling ?? word.latin);
    copied = word.end;
    if (spelling) words.push({ start, end: text.length, latin: word.latin });
    if (draft.caret > word.start) caret = text.length + Math.max(0, draft.caret - word.end);
  }
  return { text: text + draft.text.slice(copied), caret, words };
}

function withWords(draft: Draft, added: readonly Word[]): Draft {
  return { ...draft, words: [...draft.words, ...added].sort((left, right) => left.start - right.start) };
}

/** Gives one word its spelling, whether it is being typed or was finished before. */
export function spell(draft: Draft, word: Word, spelling: string): Draft {
  return respell(draft.words.includes(word) ? draft : withWords(draft, [word]), new Map([[word, spelling]]));
}

/** The runs without a space that a range touches. */
function tokensAround(text: string, { start, end }: Range): Range[] {
  let from = start;
  while (from > 0 && start - from < LONGEST_TOKEN && /\S/.test(text[from - 1]!)) from--;
  const to = end + /^\S*/.exec(text.slice(end, end + LONGEST_TOKEN))![0].length;
  return Array.from(text.slice(from, to).matchAll(/\S+/g), ({ 0: token, index }) => ({
    start: from + index,
    end: from + index + token.length,
  }));
}

/** The token as it was typed, with the character after it. */
function asTyped(draft: Draft, { start, end }: Range, inside: readonly Word[]): string {
  const token = {
    text: draft.text.slice(start, end + 1),
    caret: 0,
    words: inside.map((word) => shifted(word, -start)),
  };
  return respell(token, new Map(token.words.map((word) => [word, undefined]))).text;
}

function latinWordsIn(text: string, { start, end }: Range): Word[] {
  return Array.from(text.slice(start, end).matchAll(LATIN_WORD), ({ 0: latin, index }) => ({
    start: start + index,
    end: start + index + latin.length,
    latin,
  }));
}

const within = (words: readonly Word[], { start, end }: Range): Word[] =>
  words.filter((word) => start <= word.start && word.end <= end);

/** The word whose spellings are offered: the Latin one that ends at the caret, or a finished one around it. */
export function wordAtCaret(draft: Draft): Word | undefined {
  const { text, caret, words } = draft;
  const finished = words.find(({ start, end }) => start < caret && caret <= end);
  if (finished) return finished;
  const [token] = tokensAround(text, { start: caret, end: caret });
  if (!token || ADDRESS.test(asTyped(draft, token, within(words, token)))) return undefined;
  return latinWordsIn(text, token).find(({ end }) => end === caret);
}

/** Where two texts differ. The caret settles which of two equal letters is the new one. */
function findChange(before: string, after: string, caret: number): Range {
  let kept = 0;
  const mostKept = Math.min(before.length, after.length - caret);
  while (kept < mostKept && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  let start = 0;
  while (start < Math.min(before.length, after.length) - kept && before[start] === after[start]) start++;
  return { start, end: after.length - kept };
}

export type Edit = { readonly text: string; readonly caret: number; readonly isPaste?: boolean };

/**
 * Takes the box's new text. It works from the text alone, since a phone's keyboard does not say which key was pressed.
 * Words that the edit finishes wait for their spellings. The second result is the words to take back to Latin.
 */
export function applyEdit(draft: Draft, { text, caret, isPaste }: Edit): [Draft, Word[]] {
  const change = findChange(draft.text, text, caret);
  const growth = text.length - draft.text.length;
  const before = draft.words.filter(({ end }) => end <= change.start);
  const after = draft.words.filter(({ start }) => start >= change.end - growth).map((word) => shifted(word, growth));
  const edited = { text, caret, words: [...before, ...after] };
  if (change.start === change.end) return [edited, []];

  const tokens = tokensAround(text, change);
  const near = tokens.length ? within(edited.words, { start: tokens[0]!.start, end: tokens.at(-1)!.end }) : [];
  const isFinished = ({ end }: Word): boolean => change.start <= end && end < change.end + Number(!!isPaste);
  // A letter straight after a finished word goes on with that word.
  const isContinued = ({ end }: Word): boolean => !isPaste && end === change.start && /[a-z]/i.test(text[end]!);
  const finished: Word[] = [];
  const reverted = near.filter(isContinued);
  for (const token of tokens) {
    const inside = within(near, token);
    const isNew = (word: Word): boolean => !inside.some(({ start, end }) => start < word.end && word.start < end);
    if (ADDRESS.test(asTyped(edited, token, inside) + (isPaste ? ' ' : ''))) reverted.push(...inside);
    else for (const word of latinWordsIn(text, token)) if (isFinished(word) && isNew(word)) finished.push(word);
  }
  return [
    withWords(
      edited,
      finished.map((word) => ({ ...word, isWaiting: true })),
    ),
    reverted,
  ];
}
