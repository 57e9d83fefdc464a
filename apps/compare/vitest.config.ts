import { defineConfig } from 'vitest/config';
import { shellConfig } from '../../packages/ui/vite-app.ts';

const { resolve } = shellConfig;

export default defineConfig({ resolve, ssr: { resolve }, test: { testTimeout: 60_000 } });
