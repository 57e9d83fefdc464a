import { startShell } from '@tiletrio/shell/app/shell';
import { createBrowserPlatform } from '@tiletrio/shell/platform/browser';
import '@tiletrio/ui/index.css';
import { guardDoubleTaps, preventFlings } from '@tiletrio/ui/touch';
import { render } from 'solid-js/web';
import { App } from './App.tsx';
import { surviveTranslation } from './translated-pages.ts';

preventFlings();
guardDoubleTaps();
surviveTranslation();

void startShell(createBrowserPlatform(), 'solid').then((shell) => {
  addEventListener('keydown', shell.keyDown);
  render(() => <App shell={shell} />, document.getElementById('root')!);
});
