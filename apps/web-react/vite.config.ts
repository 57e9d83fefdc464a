import react from '@vitejs/plugin-react';
import { appConfig } from '../../packages/shell/vite-app.ts';

export default appConfig('react', react());
