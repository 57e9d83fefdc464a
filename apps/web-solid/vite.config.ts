import solid from 'vite-plugin-solid';
import { appConfig } from '../../packages/shell/vite-app.ts';

export default appConfig('solid', solid());
