import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ChangeEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import caretCoordinates from 'textarea-caret';
import type { Typing } from './use-typing';

type Props = { typing: Typing; language: string; onComposing: (isComposing: boolean) => void };

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The text, with the spellings of the word at its caret in a list below that word. */
export function TypingBox({ typing, language, onComposing }: Props): ReactNode {
  const { draft, word, choices, chosen } = typing;
  const box = useRef<HTMLTextAreaElement>(null);
  const list = useRef<HTMLDivElement>(null);
  // Typing and clicking open the list. Moving by the arrow keys does not, or it would catch them at every word.
  const [isOpen, setOpen] = useState(false);
  const isShown = isOpen && choices.length > 0;

  useLayoutEffect(() => {
    const element = box.current!;
    if (element.value === draft.text) return;
    element.value = draft.text;
    element.setSelectionRange(draft.caret, draft.caret);
  }, [draft]);

  useLayoutEffect(() => {
    if (!list.current || !word) return;
    const { top, left, height } = caretCoordinates(box.current!, word.start);
    // Never past the box's right edge, whatever its width becomes.
    const across = `clamp(0px, ${left - 12}px, 100cqw - 100%)`;
    list.current.style.translate = `${across} ${top + height - box.current!.scrollTop}px`;
  });

  // The browser's Edit menu, and a shake of a phone. React's own `onBeforeInput` hears only of typed text.
  useEffect(() => {
    const element = box.current!;
    function onBeforeInput(event: InputEvent): void {
      if (!event.inputType.startsWith('history')) return;
      event.preventDefault();
      typing[event.inputType === 'historyUndo' ? 'undo' : 'redo']();
    }
    element.addEventListener('beforeinput', onBeforeInput);
    return () => element.removeEventListener('beforeinput', onBeforeInput);
  });

  function onChange({ target, nativeEvent }: ChangeEvent<HTMLTextAreaElement>): void {
    const isPaste = /^insertFrom/.test((nativeEvent as InputEvent).inputType);
    typing.edit({ text: target.value, caret: target.selectionEnd, isPaste });
    setOpen(!isPaste);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const hasControl = event.ctrlKey || event.metaKey;
    if (hasControl && /^[zy]$/i.test(key)) typing[shiftKey || key === 'y' ? 'redo' : 'undo']();
    else if (hasControl && key === ' ') setOpen(true);
    else if (isShown && ARROWS[key] && !shiftKey)
      typing.choose((chosen + ARROWS[key] + choices.length) % choices.length);
    else if (key === 'Escape' && word && !draft.words.includes(word)) typing.pick(word.latin);
    else return void (/^(?:Arrow|Home|End|Page|Escape)/.test(key) && setOpen(false));
    event.preventDefault();
  }

  return (
    <div className="typing-box">
      <textarea
        ref={box}
        aria-label="Your text"
        aria-autocomplete="list"
        aria-controls={isShown ? 'spellings' : undefined}
        aria-activedescendant={isShown && chosen >= 0 ? `spelling-${chosen}` : undefined}
        placeholder="namaste, aap kaise hain?"
        dir="auto"
        lang={language}
        autoFocus
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        onChange={onChange}
        onSelect={({ currentTarget }) => typing.moveCaret(currentTarget.selectionEnd)}
        onClick={({ currentTarget }) => setOpen(currentTarget.selectionStart === currentTarget.selectionEnd)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
        onCompositionStart={() => onComposing(true)}
        onCompositionEnd={() => onComposing(false)}
      />
      {isShown && (
        // A press on it must not take the focus, or a phone would hide its keyboard.
        <div
          id="spellings"
          role="listbox"
          aria-label="Spellings"
          lang={language}
          ref={list}
          onMouseDown={(event) => event.preventDefault()}
        >
          {choices.map((spelling, index) => (
            <div
              key={spelling}
              id={`spelling-${index}`}
              role="option"
              aria-selected={index === chosen}
              onClick={() => typing.pick(spelling)}
            >
              {spelling}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
