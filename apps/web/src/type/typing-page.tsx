import { Eraser, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { languageName } from '@bolchal/review-views';
import { useAddressParam } from '../data/address';
import { PAGES } from '../shell/page-table';
import { ErrorNote } from '../ui/feedback';
import { Page } from '../ui/page';
import { CopyButton, DownloadButton } from '../ui/take-away';
import { TypingBox } from './typing-box';
import { SCRIPTS, useTyping } from './use-typing';

export function TypingPage(): ReactNode {
  const [asked, setLanguage] = useAddressParam('language', 'hi');
  const language = Object.hasOwn(SCRIPTS, asked) ? asked : 'hi';
  const [isComposing, setComposing] = useState(false);
  const typing = useTyping(language, isComposing);
  const { text } = typing.draft;
  const tools = (
    <select aria-label="Language" value={language} onChange={(event) => setLanguage(event.target.value)}>
      {Object.keys(SCRIPTS).map((code) => (
        <option key={code} value={code}>
          {languageName(code)}
        </option>
      ))}
    </select>
  );
  return (
    <Page {...PAGES.type} tools={tools} width="narrow">
      <div className="card">
        <TypingBox typing={typing} language={language} onComposing={setComposing} />
        <ErrorNote error={typing.error} />
        <div className="row apart">
          <div className="row">
            <button className="ghost" disabled={!typing.canUndo} onClick={typing.undo}>
              <Undo2 /> Undo
            </button>
            <button className="ghost" disabled={!text} onClick={typing.clear}>
              <Eraser /> Clear
            </button>
          </div>
          <div className="row">
            <DownloadButton disabled={!text} fileName="text.txt" content={() => text} />
            <CopyButton className="primary" disabled={!text} text={text} />
          </div>
        </div>
      </div>
      <ul className="typing-help hint">
        <li>
          <kbd>Space</kbd> takes the marked spelling, and <kbd>↑</kbd> <kbd>↓</kbd> mark another.
        </li>
        <li>
          <kbd>Esc</kbd>, or the last spelling, keeps a word in English letters.
        </li>
        <li>
          Click an earlier word, or press <kbd>Ctrl</kbd> <kbd>Space</kbd> in it, to respell it.
        </li>
        <li>Pasted text is converted too. Addresses and links stay as they are.</li>
      </ul>
    </Page>
  );
}
