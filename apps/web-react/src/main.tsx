import { startShell } from '@tiletrio/shell/app/shell';
import { createBrowserPlatform } from '@tiletrio/shell/platform/browser';
import '@tiletrio/ui/index.css';
import { preventFlings } from '@tiletrio/ui/touch';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';

preventFlings();

void startShell(createBrowserPlatform(), 'react').then((shell) => {
  addEventListener('keydown', shell.keyDown);
  // The shell logs what a boundary catches.
  createRoot(document.getElementById('root')!, { onCaughtError() {} }).render(
    <StrictMode>
      <App shell={shell} />
    </StrictMode>,
  );
});
