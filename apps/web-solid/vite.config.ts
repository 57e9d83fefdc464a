import solid from 'vite-plugin-solid';
import { appConfig } from '../../packages/ui/vite-app.ts';

export default appConfig('solid', solid());
