import { useContext, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { languageName } from '@bolchal/review-views';
import { call, single } from './call';
import { ApiKeyContext, useReply } from './use-reply';

/** A finished word that waits for its spelling. It moves when a word before it is replaced. */
type Finished = { readonly word: string; start: number };

const LANGUAGES = ['hi', 'bn', 'gu', 'kn', 'ml', 'mr', 'pa', 'ta', 'te', 'ur'];
const CANDIDATES = 'POST /v1/transliterate/candidates';

export function TypingPage(): ReactNode {
  const { key } = useContext(ApiKeyContext);
  const box = useRef<HTMLTextAreaElement>(null);
  const finished = useRef(new Set<Finished>());
  const [language, setLanguage] = useState('hi');
  const [word, setWord] = useState('');
  const [chosen, setChosen] = useState(0);
  const { result, error, pending } = useReply(CANDIDATES, word ? { text: word, language } : undefined, 30);
  const choices = result ? [...single(result).candidates, word] : [];

  function wordAtCaret(): Finished {
    const { value, selectionStart } = box.current!;
    const typed = /(?<![a-z])[a-z]*$/i.exec(value.slice(0, selectionStart))![0];
    return { word: typed, start: selectionStart - typed.length };
  }

  function refresh(): void {
    const typed = wordAtCaret().word;
    if (typed !== word) setChosen(0);
    setWord(typed);
  }

  function replace({ word: typed, start }: Finished, spelling = typed): void {
    if (!box.current?.value.startsWith(typed, start)) return;
    const { selectionStart } = box.current;
    box.current.setRangeText(
      spelling,
      start,
      start + typed.length,
      selectionStart === start + typed.length ? 'end' : 'preserve',
    );
    for (const other of finished.current) if (other.start > start) other.start += spelling.length - typed.length;
    refresh();
  }

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && choices.length) {
      event.preventDefault();
      return setChosen((chosen + step + choices.length) % choices.length);
    }
    const typed = wordAtCaret();
    if (!typed.word || !/^(?:[ ,.?!]|Enter)$/.test(event.key)) return;
    if (!pending && typed.word === word) return replace(typed, choices[chosen]);
    // A quick typist ends the word before its candidates are here. On a failure it stays as typed.
    finished.current.add(typed);
    const reply = await call(CANDIDATES, {
      body: JSON.stringify({ text: typed.word, language }),
      key,
    }).catch(() => undefined);
    finished.current.delete(typed);
    replace(typed, reply && single(reply).candidates[0]);
  }

  function pick(spelling: string): void {
    replace(wordAtCaret(), `${spelling} `);
    box.current!.focus();
  }

  return (
    <>
      <label className="setting">
        Language
        <select value={language} onChange={(event) => setLanguage(event.target.value)}>
          {LANGUAGES.map((code) => (
            <option key={code} value={code}>
              {languageName(code)}
            </option>
          ))}
        </select>
      </label>
      <label htmlFor="typing">Type in Latin letters. Space takes the marked spelling; ↑ and ↓ choose another.</label>
      <textarea
        id="typing"
        ref={box}
        rows={5}
        dir="auto"
        lang={language}
        autoFocus
        spellCheck={false}
        onInput={refresh}
        onSelect={refresh}
        onKeyDown={onKeyDown}
      />
      <div className="choices spellings" role="group" aria-label="Spellings" aria-busy={pending}>
        {choices.map((spelling, index) => (
          <button key={index} aria-pressed={index === chosen} onClick={() => pick(spelling)}>
            {spelling}
          </button>
        ))}
      </div>
      {error && <p role="alert">{error}</p>}
    </>
  );
}
