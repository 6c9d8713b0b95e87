import { WifiOff } from 'lucide-react';
import { useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import { AnalyzePage } from './analyze/analyze-page';
import { ChatPage } from './chat/chat-page';
import { useIsCutOff } from './data/queries';
import { DeskPage } from './desk/desk-page';
import { HomePage } from './home/home-page';
import { QueuePage } from './moderation/queue-page';
import { ReviewsPage } from './reviews/reviews-page';
import { CrashGuard } from './shell/crash-guard';
import { ApiKeyForm } from './shell/key-forms';
import { Navigation } from './shell/navigation';
import { PAGES, useServedPages, type PageName } from './shell/page-table';
import { SpeechPage } from './speech/speech-page';
import { SummaryPage } from './summary/summary-page';
import { TypingPage } from './type/typing-page';
import { Loading } from './ui/feedback';

const VIEWS: Record<PageName, ComponentType> = {
  analyze: AnalyzePage,
  type: TypingPage,
  summary: SummaryPage,
  reviews: ReviewsPage,
  speech: SpeechPage,
  chat: ChatPage,
  desk: DeskPage,
  moderate: QueuePage,
};

export function App(): ReactNode {
  const pages = useServedPages();
  const current = useLocation().pathname.split('/')[1] as PageName;
  const hasHome = pages?.includes('analyze');
  const main = useRef<HTMLElement>(null);
  const isCutOff = useIsCutOff();
  const usesApiKey = !PAGES[current] || !['chatbot', 'moderation'].includes(PAGES[current].service);
  useEffect(() => {
    scrollTo(0, 0);
    // The keyboard goes on from the new page, unless that has put it in one of its boxes.
    if (!main.current!.contains(document.activeElement)) main.current!.focus({ preventScroll: true });
  }, [current]);
  return (
    <>
      <Navigation pages={pages ?? []} />
      <main ref={main} tabIndex={-1}>
        {isCutOff && (
          <p role="status" className="cut-off">
            <WifiOff /> No connection. Trying again…
          </p>
        )}
        {usesApiKey && <ApiKeyForm />}
        {pages ? (
          <CrashGuard key={current}>
            <Routes>
              {pages.map((name) => (
                <Route key={name} path={`${name}/*`} Component={VIEWS[name]} />
              ))}
              {/* A server without the language API, such as a chatbot alone, opens at its first service. */}
              {hasHome && <Route index Component={HomePage} />}
              <Route path="*" element={pages[0] && <Navigate to={hasHome ? '/' : `/${pages[0]}`} replace />} />
            </Routes>
          </CrashGuard>
        ) : (
          <Loading />
        )}
      </main>
    </>
  );
}
