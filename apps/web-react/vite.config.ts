import react from '@vitejs/plugin-react';
import { appConfig } from '../../packages/ui/vite-app.ts';

// Nothing is memoised by hand, so a component that the Compiler would skip fails the build.
// This is the Compiler's Rust port: the plugin's way to the one for Babel needs Node 22.
export default appConfig('react', react({ compiler: { panicThreshold: 'all_errors' } }));
