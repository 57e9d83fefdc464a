import { fetchTheRest, startInBrowser } from '@tiletrio/shell';
import { afterFirstPaint } from '@tiletrio/ui/first-paint';
import '@tiletrio/ui/index.css';
import { ignoreStrayTaps } from '@tiletrio/ui/stray-taps';
import { preventFlings } from '@tiletrio/ui/touch';
import { mountApp } from './App.tsx';
import { surviveTranslation } from './translated-pages.ts';

preventFlings();
ignoreStrayTaps();
surviveTranslation();

const root = document.getElementById('root')!;
afterFirstPaint(root, fetchTheRest);

void startInBrowser('solid', () => import('@tiletrio/ui/tile-sets.css')).then((shell) => {
  addEventListener('keydown', shell.keyDown);
  mountApp(root, shell);
});
