import './styles/tokens.css';
import './styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { createRoot } from 'react-dom/client';
import { logError, logUncaughtErrors } from './bridge/error-log.ts';
import { queryClient } from './bridge/queries.ts';
import { listenToApp } from './shell/app-events.ts';
import { App } from './shell/app.tsx';
import { listenToShortcuts } from './shell/shortcuts.ts';
import { keepPreferences } from './state/preferences.ts';

logUncaughtErrors();
listenToApp();
listenToShortcuts();
void keepPreferences();

/** What a fault boundary has caught. */
function onCaughtError(error: unknown) {
  console.error(error);
  logError(error);
}

// StrictMode does its checks in the build of `npm run dev` alone.
createRoot(document.getElementById('root')!, { onCaughtError }).render(
  <StrictMode>
    {' '}
    <I18nProvider locale="en-US">
      <QueryClientProvider client={queryClient}>
        <App />
      </QueryClientProvider>
    </I18nProvider>
  </StrictMode>,
);
