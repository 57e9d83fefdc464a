import { createShell } from '@tiletrio/shell/app/shell';
import '@tiletrio/shell/index.css';
import { createBrowserPlatform } from '@tiletrio/shell/platform/browser';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';

const shell = createShell(createBrowserPlatform(), 'react');
addEventListener('keydown', shell.keyDown);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App shell={shell} />
  </StrictMode>,
);
