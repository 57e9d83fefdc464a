import { lazy } from '../../async.tsx';

const loadLater = () => import('./later.ts');
export const ResultSheet = lazy(async () => ({ default: (await loadLater()).ResultSheet }));
export const AssistPrompt = lazy(async () => ({ default: (await loadLater()).AssistPrompt }));
export const AutoPlayBar = lazy(async () => ({ default: (await loadLater()).AutoPlayBar }));
export const MilestoneMark = lazy(async () => ({ default: (await loadLater()).MilestoneMark }));
export const SidePanel = lazy(() => import('./SidePanel.tsx'));
export const Pad = lazy(() => import('./Pad.tsx'));
