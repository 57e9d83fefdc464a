import { createShell } from '@tiletrio/shell/app/shell';
import '@tiletrio/shell/index.css';
import { createBrowserPlatform } from '@tiletrio/shell/platform/browser';
import { render } from 'solid-js/web';
import { App } from './App.tsx';

const shell = createShell(createBrowserPlatform(), 'solid');
addEventListener('keydown', shell.keyDown);

render(() => <App shell={shell} />, document.getElementById('root')!);
