import { startShell } from '@tiletrio/shell/app/shell';
import { createBrowserPlatform } from '@tiletrio/shell/platform/browser';
import '@tiletrio/ui/index.css';
import { guardDoubleTaps, preventFlings } from '@tiletrio/ui/touch';
import { StrictMode } from 'react';
import { App } from './App.tsx';
import { createAppRoot } from './root.ts';

preventFlings();
guardDoubleTaps();

void startShell(createBrowserPlatform(), 'react').then((shell) => {
  addEventListener('keydown', shell.keyDown);
  // The shell logs what a boundary catches.
  createAppRoot(document.getElementById('root')!, { onCaughtError() {} }).render(
    <StrictMode>
      <App shell={shell} />
    </StrictMode>,
  );
});
