import { errorPage } from '@tiletrio/shell/app/page';
import type { Page } from '@tiletrio/shell/app/pages';
import { common } from '@tiletrio/shell/messages/en/common';
import { lazy, useDeferredValue } from 'react';
import { Boundary } from './frame/Boundary.tsx';
import { ProblemScreen } from './screens/problem/ProblemScreen.tsx';
import { useMessages } from './useShell.ts';

const PlayScreen = lazy(() => import('./screens/play/PlayScreen.tsx'));
const HomeScreen = lazy(() => import('./screens/home/HomeScreen.tsx'));
const TodayScreen = lazy(() => import('./screens/today/TodayScreen.tsx'));
const PuzzleScreen = lazy(() => import('./screens/puzzle/PuzzleScreen.tsx'));
const LearnScreen = lazy(() => import('./screens/learn/LearnScreen.tsx'));
const ReplayScreen = lazy(() => import('./screens/replay/ReplayScreen.tsx'));
const AnalysisScreen = lazy(() => import('./screens/analyse/AnalysisScreen.tsx'));
const SetupScreen = lazy(() => import('./screens/analyse/SetupScreen.tsx'));

export function Pages({ page: latest }: { page: Page | undefined }) {
  const { problems } = useMessages(common);
  // The last page stays while the next one's code loads. From one game to the next there is none to wait for.
  const deferred = useDeferredValue(latest);
  const page = latest?.kind === 'play' && deferred?.kind === 'play' ? latest : deferred;
  return (
    <Boundary resetKey={page} fallback={(error) => <ProblemScreen page={errorPage(problems, error)} />}>
      {page?.kind === 'play' && <PlayScreen page={page} />}
      {page?.kind === 'home' && <HomeScreen />}
      {page?.kind === 'today' && <TodayScreen page={page} />}
      {page?.kind === 'puzzle' && <PuzzleScreen key={page.puzzle.id} page={page} />}
      {page?.kind === 'learn' && <LearnScreen key={page.definition.id} page={page} />}
      {page?.kind === 'replay' && <ReplayScreen key={page.key} page={page} />}
      {page?.kind === 'analyse' && <AnalysisScreen key={page.key} page={page} />}
      {page?.kind === 'setup' && <SetupScreen page={page} />}
      {page?.kind === 'problem' && <ProblemScreen page={page} />}
    </Boundary>
  );
}
