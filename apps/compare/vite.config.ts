import { defineConfig } from 'vite';
import { shellConfig } from '../../packages/ui/vite-app.ts';
import { comparison } from './build/plugin.ts';

export default defineConfig({ ...shellConfig, plugins: [comparison()] });
