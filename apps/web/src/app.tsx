import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { AnalyzePage } from './analyze-page';
import { call } from './call';
import { ChatPage } from './chat-page';
import { DeskPage } from './desk-page';
import { QueuePage } from './moderation/queue-page';
import { ReviewsPage } from './reviews/reviews-page';
import { SpeechPage } from './speech-page';
import { SummaryPage } from './summary/summary-page';
import { TypingPage } from './typing-page';
import { ApiKeyContext } from './use-reply';

const PAGES = [
  { hash: '#analyze', title: 'Analyze', service: 'api', Page: AnalyzePage },
  { hash: '#type', title: 'Type', service: 'api', Page: TypingPage },
  { hash: '#summary', title: 'Summary', service: 'api', Page: SummaryPage },
  { hash: '#reviews', title: 'Reviews', service: 'reviews', Page: ReviewsPage },
  { hash: '#speech', title: 'Speech', service: 'asr', Page: SpeechPage },
  { hash: '#chat', title: 'Chat', service: 'chatbot', Page: ChatPage },
  { hash: '#desk', title: 'Desk', service: 'chatbot', Page: DeskPage },
  { hash: '#moderate', title: 'Moderate', service: 'moderation', Page: QueuePage },
] as const;

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function App(): ReactNode {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const [services, setServices] = useState<readonly string[]>([]);
  const [error, setError] = useState<string>();
  useEffect(() => {
    call('GET /health').then(
      (health) => setServices(health.services),
      ({ message }: Error) => setError(message),
    );
  }, []);
  const pages = PAGES.filter(({ service }) => services.includes(service));
  const current = pages.find((page) => page.hash === hash) ?? pages[0];
  const [key, setKey] = useState('');
  const [keyWanted, setKeyWanted] = useState(false);
  return (
    <ApiKeyContext value={{ key, onRefused: setKeyWanted }}>
      <header>
        <h1>
          <span lang="hi">बोलचाल</span> Bolchal
        </h1>
        <nav>
          {pages.map((page) => (
            <a key={page.hash} href={page.hash} aria-current={page === current ? 'page' : undefined}>
              {page.title}
            </a>
          ))}
          <a href="openapi.json">API</a>
        </nav>
      </header>
      <main>
        {keyWanted && !['chatbot', 'moderation'].includes(current?.service ?? '') && (
          <label className="setting">
            API key <input type="password" value={key} onChange={(event) => setKey(event.target.value)} />
          </label>
        )}
        {error && <p role="alert">{error}</p>}
        {current && <current.Page />}
      </main>
    </ApiKeyContext>
  );
}
