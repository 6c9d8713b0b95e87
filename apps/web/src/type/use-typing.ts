import { useEffect, useRef, useState } from 'react';
import { single } from '../data/call';
import { useCall } from '../data/queries';
import { useStored } from '../data/stored';
import { applyEdit, EMPTY_DRAFT, respell, spell, wordAtCaret, type Draft, type Edit, type Word } from './draft';

export const SCRIPTS: Record<string, string> = {
  hi: 'Deva',
  bn: 'Beng',
  gu: 'Gujr',
  kn: 'Knda',
  ml: 'Mlym',
  mr: 'Deva',
  or: 'Orya',
  pa: 'Guru',
  ta: 'Taml',
  te: 'Telu',
  ur: 'Arab',
};
const WORDS_AT_ONCE = 200;
const UNDO_STEPS = 200;

export type Typing = {
  readonly draft: Draft;
  readonly word?: Word;
  /** The spellings of `word`, with its Latin letters last. */
  readonly choices: readonly string[];
  readonly chosen: number;
  readonly error: Error | null;
  readonly canUndo: boolean;
  edit(edit: Edit): void;
  moveCaret(caret: number): void;
  /** Marks a spelling. A finished word takes it at once. */
  choose(index: number): void;
  pick(spelling: string): void;
  clear(): void;
  undo(): void;
  redo(): void;
};

/** A stored draft with its own history, since the browser forgets its history whenever a script changes the text. */
function useDraft() {
  const [draft, setDraft] = useStored('type.draft', EMPTY_DRAFT);
  const history = useRef({ past: [] as Draft[], future: [] as Draft[], isInWord: false }).current;
  /** The letters of one word are one step. */
  function step(next: Draft, isInWord = false): void {
    if (!isInWord || !history.isInWord) history.past = [...history.past.slice(1 - UNDO_STEPS), draft];
    Object.assign(history, { future: [], isInWord });
    setDraft(next);
  }
  function travel(from: Draft[], to: Draft[]): void {
    if (!from.length) return;
    to.push(draft);
    history.isInWord = false;
    setDraft(from.pop()!);
  }
  return { draft, setDraft, step, history, travel };
}

/** While a phone's keyboard `isComposing` a word, the text is left alone: a change would make it repeat its letters. */
export function useTyping(language: string, isComposing: boolean): Typing {
  const { draft, setDraft, step, history, travel } = useDraft();
  const word = wordAtCaret(draft);
  const isFinished = !!word && draft.words.includes(word);
  const offered = useCall(
    'POST /v1/transliterate/candidates',
    { body: { text: word?.latin, language } },
    { enabled: !!word, staleTime: Infinity },
  );
  const choices = word && offered.data ? [...new Set([...single(offered.data).candidates, word.latin])] : [];
  const [marked, setMarked] = useState({ latin: '', index: 0 });
  const typedChoice = marked.latin === word?.latin ? marked.index : 0;
  const chosen = isFinished ? choices.indexOf(draft.text.slice(word.start, word.end)) : typedChoice;

  // Pasted words, and those of a quick typist or a cut network. They go together, so each is read beside its neighbours.
  const waiting = draft.words.filter(({ isWaiting }) => isWaiting).slice(0, WORDS_AT_ONCE);
  const body = { text: waiting.map(({ latin }) => latin).join(' '), to: SCRIPTS[language], language };
  const spelled = useCall('POST /v1/transliterate', { body }, { enabled: waiting.length > 0, staleTime: Infinity });
  const toRevert = useRef<number[]>([]);
  useEffect(() => {
    if (isComposing) return;
    const starts = toRevert.current.splice(0);
    const changes = new Map<Word, string | undefined>();
    const spellings = spelled.data ? single(spelled.data).result.split(' ') : [];
    if (spellings.length === waiting.length) waiting.forEach((each, index) => changes.set(each, spellings[index]));
    for (const each of draft.words) if (starts.includes(each.start)) changes.set(each, undefined);
    if (changes.size) setDraft((latest) => respell(latest, changes));
  });

  function edit(change: Edit): void {
    const [edited, reverted] = applyEdit(draft, change);
    toRevert.current.push(...reverted.map(({ start }) => start));
    const isSame = ({ start, latin, isWaiting }: Word): boolean =>
      !!isWaiting && start === word?.start && latin === word.latin;
    const ended = edited.words.find(isSame);
    const spelling = choices[chosen];
    const isLetter =
      !change.isPaste && change.text.length > draft.text.length && /[a-z]/i.test(change.text[change.caret - 1] ?? '');
    step(ended && spelling && !isComposing ? spell(edited, ended, spelling) : edited, isLetter);
    setMarked({ latin: '', index: 0 });
  }

  function pick(spelling: string): void {
    const next = spell(draft, word!, spelling);
    const isAtEnd = next.caret === next.text.length;
    step(isAtEnd ? { ...next, text: `${next.text} `, caret: next.caret + 1 } : next);
  }

  return {
    draft,
    word,
    choices,
    chosen,
    error: spelled.error ?? offered.error,
    canUndo: history.past.length > 0,
    edit,
    moveCaret: (caret) => setDraft((latest) => (latest.caret === caret ? latest : { ...latest, caret })),
    choose: (index) =>
      isFinished ? step(spell(draft, word, choices[index]!)) : setMarked({ latin: word!.latin, index }),
    pick,
    clear: () => step(EMPTY_DRAFT),
    undo: () => travel(history.past, history.future),
    redo: () => travel(history.future, history.past),
  };
}
