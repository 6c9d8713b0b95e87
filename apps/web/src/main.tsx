import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router';
import { App } from './app';
import { dropOldFiles } from './data/kept-files';
import { queryClient } from './data/queries';

dropOldFiles();

// Addresses follow a "#", so that a proxy may serve the pages under any prefix.
// Without transitions, a box that is tied to the address shows a click at once.
createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <HashRouter useTransitions={false}>
        <App />
      </HashRouter>
    </QueryClientProvider>
  </StrictMode>,
);
