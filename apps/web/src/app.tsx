import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { AnalyzePage } from './analyze-page';
import { TypingPage } from './typing-page';
import { ApiKeyContext } from './use-reply';

const PAGES = [
  { hash: '#analyze', title: 'Analyze', Page: AnalyzePage },
  { hash: '#type', title: 'Type', Page: TypingPage },
] as const;

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function App(): ReactNode {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const current = PAGES.find((page) => page.hash === hash) ?? PAGES[0];
  const [key, setKey] = useState('');
  const [keyWanted, setKeyWanted] = useState(false);
  return (
    <ApiKeyContext value={{ key, onRefused: setKeyWanted }}>
      <header>
        <h1>
          <span lang="hi">बोलचाल</span> Bolchal
        </h1>
        <nav>
          {PAGES.map((page) => (
            <a key={page.hash} href={page.hash} aria-current={page === current ? 'page' : undefined}>
              {page.title}
            </a>
          ))}
          <a href="openapi.json">API</a>
        </nav>
      </header>
      <main>
        {keyWanted && (
          <label className="setting">
            API key <input type="password" value={key} onChange={(event) => setKey(event.target.value)} />
          </label>
        )}
        <current.Page />
      </main>
    </ApiKeyContext>
  );
}
