import react from '@vitejs/plugin-react';
import { appConfig } from '../../packages/ui/vite-app.ts';

export default appConfig('react', react());
