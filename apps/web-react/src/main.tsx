import { startShell } from '@tiletrio/shell/app/shell';
import { createBrowserPlatform } from '@tiletrio/shell/platform/browser';
import '@tiletrio/ui/index.css';
import { guardDoubleTaps, preventFlings } from '@tiletrio/ui/touch';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';

preventFlings();
guardDoubleTaps();

// React hears every event at its root. A move sends some twenty of these, which no component uses.
for (const type of [
  'transitionrun',
  'transitionstart',
  'transitionend',
  'transitioncancel',
  'animationstart',
  'animationend',
]) {
  addEventListener(type, (event) => event.stopPropagation(), { capture: true });
}

void startShell(createBrowserPlatform(), 'react').then((shell) => {
  addEventListener('keydown', shell.keyDown);
  // The shell logs what a boundary catches.
  createRoot(document.getElementById('root')!, { onCaughtError() {} }).render(
    <StrictMode>
      <App shell={shell} />
    </StrictMode>,
  );
});
